title: 355. Design Twitter
source: https://leetcode.com/problems/design-twitter/
tags: [heap, medium, neetcode150]
description: |
  Write a class `Twitter` for a small social network. At first there are no tweets, and nobody
  follows anyone. Any call may name a user who has not been seen before.

  - `postTweet(userId, tweetId)` adds a tweet by that user. No two tweets have the same id, and an
    id says nothing about a tweet's age.
  - `getNewsFeed(userId)` returns the ids of the 10 newest tweets by that user and those whom the
    user now follows, newest first, or all of them if there are fewer.
  - `follow(followerId, followeeId)` makes the first user follow the second, if that is not yet so.
  - `unfollow(followerId, followeeId)` ends that, if it is so.

  The two users of a call are never the same.

class: Twitter
methods:
  postTweet: {params: {userId: int, tweetId: int}}
  getNewsFeed: {params: {userId: int}, returns: list<int>}
  follow: {params: {followerId: int, followeeId: int}}
  unfollow: {params: {followerId: int, followeeId: int}}
overflow: wrap
time_limit: 1s

constraints: |
  1 <= userId, followerId, followeeId <= 500
  followerId != followeeId
  0 <= tweetId <= 10^4
  tweetId is distinct across calls
  1 <= calls <= 3 * 10^4
generated_cases: true

approaches:
  heap: heap
  sort the tweets: sort
  scan from the newest: hash

cases:
  - name: newest_first
    calls:
      - {call: postTweet, input: [7, 40]}
      - {call: postTweet, input: [9, 90]}
      - {call: postTweet, input: [7, 0]}
      - {call: follow, input: [7, 9]}
      - {call: getNewsFeed, input: 7, expected: [0, 90, 40]}
      - {call: getNewsFeed, input: 9, expected: [90]}
  - name: unknown_users
    calls:
      - {call: getNewsFeed, input: 500, expected: []}
      - {call: unfollow, input: [3, 4]}
      - {call: follow, input: [3, 8]}
      - {call: getNewsFeed, input: 3, expected: []}
  - name: following_twice
    calls:
      - {call: postTweet, input: [4, 30]}
      - {call: follow, input: [3, 4]}
      - {call: follow, input: [3, 4]}
      - {call: getNewsFeed, input: 3, expected: [30]}
      - {call: unfollow, input: [3, 4]}
      - {call: getNewsFeed, input: 3, expected: []}
  - name: not_passed_on
    calls:
      - {call: follow, input: [3, 4]}
      - {call: follow, input: [4, 8]}
      - {call: postTweet, input: [8, 30]}
      - {call: getNewsFeed, input: 3, expected: []}
  - name: only_ten
    calls:
      - {call: postTweet, input: [3, 20]}
      - {call: follow, input: [3, 4]}
      - {call: postTweet, input: [4, 21]}
      - {call: postTweet, input: [4, 22]}
      - {call: postTweet, input: [4, 23]}
      - {call: postTweet, input: [4, 24]}
      - {call: postTweet, input: [4, 25]}
      - {call: postTweet, input: [4, 26]}
      - {call: postTweet, input: [4, 27]}
      - {call: postTweet, input: [4, 28]}
      - {call: postTweet, input: [4, 29]}
      - {call: postTweet, input: [4, 30]}
      - {call: getNewsFeed, input: 3, expected: [30, 29, 28, 27, 26, 25, 24, 23, 22, 21]}
      - {call: unfollow, input: [3, 4]}
      - {call: getNewsFeed, input: 3, expected: [20]}
