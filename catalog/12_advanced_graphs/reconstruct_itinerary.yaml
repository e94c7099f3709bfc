title: 332. Reconstruct Itinerary
source: https://leetcode.com/problems/reconstruct-itinerary/
tags: [advanced-graphs, hard, neetcode150]
description: |
  Each ticket `[from, to]` is good for one flight between two airports, and several tickets may be
  alike. Plan a trip that starts at `JFK` and uses every ticket exactly once; at least one such
  trip exists. Return the airports in the order in which it visits them, `JFK` first. Of several
  trips, return the one whose list comes first in dictionary order.

function: findItinerary
params: {tickets: list<list<string>>}
returns: list<string>
overflow: wrap
time_limit: 1s

constraints: |
  1 <= tickets.length <= 300
  tickets[i].length == 2
  tickets[i][j].length == 3
  tickets[i][j][k] in ['A'..'Z']
  tickets[i] is distinct
scale: tickets.length
generated_cases: true

approaches:
  recursive DFS: recursion
  iterative DFS: search
  DFS with heaps: heap

cases:
  - input: [[OSL, RIX], [JFK, DUB], [DUB, OSL]]
    expected: [JFK, DUB, OSL, RIX]
  - name: first_in_dictionary_order
    input: [[JFK, ROM], [ROM, JFK], [JFK, BER], [BER, JFK]]
    expected: [JFK, BER, JFK, ROM, JFK]
  - name: one_ticket
    input: [[JFK, AMS]]
    expected: [JFK, AMS]
  - name: first_choice_is_a_dead_end
    input: [[JFK, AMS], [JFK, ZRH], [ZRH, JFK]]
    expected: [JFK, ZRH, JFK, AMS]
  - name: equal_tickets
    input: [[JFK, OSL], [OSL, JFK], [JFK, OSL]]
    expected: [JFK, OSL, JFK, OSL]
  - name: last_letter_decides
    input: [[JFK, BEZ], [BEZ, JFK], [JFK, BEA], [BEA, JFK]]
    expected: [JFK, BEA, JFK, BEZ, JFK]
  - name: home_too_early
    input: [[JFK, OSL], [OSL, JFK], [OSL, RIX], [RIX, OSL]]
    expected: [JFK, OSL, RIX, OSL, JFK]
