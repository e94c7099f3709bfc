// Package driver runs beside a Go solution in its process. protocol.rs says what it reads and writes.
package driver

import (
	"bufio"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"strings"
	"time"
)

const (
	solutionPrefix = "kata/solution."
	maxFrames      = 30
)

var (
	entries  []reflect.Value
	newOwner reflect.Value
	// Read before a solution can change it.
	requestsPath = os.Args[1]
)

// Entries takes the functions that the challenge calls, in order. A method takes its receiver first.
func Entries(functions ...any) {
	for _, function := range functions {
		entries = append(entries, reflect.ValueOf(function))
	}
}

// Owner takes a function that makes the receiver, where the challenge has no class but calls methods.
func Owner(function any) {
	newOwner = reflect.ValueOf(function)
}

type server struct {
	setup   object
	replies *os.File
	calls   list
	// lender is a timed call that only read its arguments. They serve every round, since fresh ones
	// empty the caches.
	lender        *call
	mayFindLender bool
}

// Serve answers requests until there are no more.
func Serve() {
	requests := os.Stdin
	if path := requestsPath; path != "-" {
		requests = must(os.Open(path))
	}
	lines := bufio.NewReader(requests)
	s := server{setup: parse(must(lines.ReadString('\n'))), replies: os.Stdout}
	if path, isDebugged := s.setup["reply_file"].(string); isDebugged {
		s.replies = must(os.Create(path))
	}
	// Standard error leads to the same pipe, and a solution may close it.
	prints, nowhere := os.Stderr, must(os.OpenFile(os.DevNull, os.O_RDWR, 0))
	os.Stdin = nowhere
	s.reply(`"ready"`)
	for line, err := lines.ReadString('\n'); err == nil; line, err = lines.ReadString('\n') {
		allowFor(line)
		request := parse(line)
		if os.Stdout = prints; request["time"] != nil {
			os.Stdout = nowhere
		}
		s.answer(request)
	}
}

func parse(line string) object {
	return (&parser{line}).value().(object)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (s *server) reply(reply string) {
	must(s.replies.WriteString(s.setup["marker"].(string) + reply + "\n"))
}

func (s *server) answer(request object) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case mismatch:
			s.reply(`{"failed":{"argument_mismatch":` + string(cause) + "}}")
		default:
			s.reply(`{"failed":{"panic":{"message":` + describe(cause) + `,"frames":` + frames() + "}}}")
		}
	}()
	if run, isRun := request["run"].(object); isRun {
		s.calls = run["calls"].(list)
		s.lender, s.mayFindLender = nil, len(s.calls) == 1
		s.run(run["counts_memory"] == true)
	} else {
		timing := request["time"].(object)
		s.time(index(timing["copies"]), time.Duration(index(timing["nanos"])))
	}
}

func (s *server) run(countsMemory bool) {
	var memory *meter
	if countsMemory {
		memory = newMeter()
	}
	var constructed *call
	for at, message := range s.calls {
		c := prepare(s.setup, message.(object), constructed, nil)
		memory.start(c)
		started := processorTime()
		err := c.invoke()
		nanos := (processorTime() - started).Nanoseconds()
		memory.stop()
		checkMemory()
		if err != nil {
			s.reply(fmt.Sprintf(`{"error":{"error":{"returned":%s},"nanos":%d}}`, describe(err), nanos))
			if at == 0 {
				return
			}
			continue
		}
		if at == 0 {
			constructed = c
		}
		s.reply(`"stopped"`)
		s.reply(fmt.Sprintf(`{"returned":{"answer":%s,"nanos":%d%s}}`, c.answer(), nanos, memory.fields()))
	}
}

func (s *server) time(copies int, budget time.Duration) {
	var rounds []string
	for started := time.Now(); rounds == nil || time.Since(started) < budget; {
		rounds = append(rounds, fmt.Sprint(s.timeRound(copies).Nanoseconds()))
	}
	s.reply(`{"timed":` + joined(rounds) + "}")
}

func (s *server) timeRound(copies int) (total time.Duration) {
	constructed := make([]*call, copies)
	for at, message := range s.calls {
		prepared := make([]*call, copies)
		for each := range prepared {
			prepared[each] = prepare(s.setup, message.(object), constructed[each], s.lender)
		}
		started := time.Now()
		for _, c := range prepared {
			_ = c.invoke() // The answers were judged before.
		}
		total += time.Since(started)
		if at == 0 {
			constructed = prepared
		}
	}
	if s.mayFindLender && constructed[0].hasOnlyRead(prepare(s.setup, s.calls[0].(object), nil, nil)) {
		s.lender = constructed[0]
	}
	s.mayFindLender = false
	return total
}

func describe(cause any) string {
	return quote(strings.ToValidUTF8(fmt.Sprint(cause), "\uFFFD"))
}

// frames lists the places in the solution that led to the current panic.
func frames() string {
	var own []string
	counters := make([]uintptr, 4*maxFrames)
	all := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	for more := true; more && len(own) < maxFrames; {
		var frame runtime.Frame
		frame, more = all.Next()
		if name, isOwn := strings.CutPrefix(frame.Function, solutionPrefix); isOwn {
			own = append(own, fmt.Sprintf(`{"function":%s,"line":%d}`, quote(name), frame.Line))
		}
	}
	return joined(own)
}
