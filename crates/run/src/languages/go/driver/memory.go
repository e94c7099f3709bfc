package driver

import (
	"fmt"
	"reflect"
	"runtime"
)

// usage is an amount of heap that was allocated, garbage included.
type usage struct{ objects, bytes int64 }

func (u usage) plus(other usage) usage {
	return usage{u.objects + other.objects, u.bytes + other.bytes}
}

func (u usage) minus(other usage) usage {
	return usage{u.objects - other.objects, u.bytes - other.bytes}
}

// allocated is the process's usage so far. runtime/metrics is quicker, but counts small objects late.
func allocated() usage {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return usage{int64(stats.Mallocs), int64(stats.TotalAlloc)}
}

// meter counts what the calls of one request allocate. A nil one counts nothing.
type meter struct {
	total, atStart usage
	// overheads has the overhead of each entry that was called.
	overheads map[int]usage
}

func newMeter() *meter {
	return &meter{overheads: map[int]usage{}}
}

func (m *meter) start(c *call) {
	if m == nil {
		return
	}
	if _, isKnown := m.overheads[c.entry]; !isKnown {
		m.overheads[c.entry] = overhead(c)
	}
	m.atStart = allocated().plus(m.overheads[c.entry])
}

func (m *meter) stop() {
	if m != nil {
		m.total = m.total.plus(allocated().minus(m.atStart))
	}
}

// fields are those that it adds to a reply.
func (m *meter) fields() string {
	if m == nil {
		return ""
	}
	return fmt.Sprintf(`,"allocations":%d,"peak_bytes":%d`, max(m.total.objects, 0), max(m.total.bytes, 0))
}

// overhead is what reflection allocates to hand over the results of c. An empty function of the same
// type shows it.
func overhead(c *call) usage {
	signature := entries[c.entry].Type()
	zeros := make([]reflect.Value, signature.NumOut())
	for at := range zeros {
		zeros[at] = reflect.Zero(signature.Out(at))
	}
	var atReturn usage
	empty := reflect.MakeFunc(signature, func([]reflect.Value) []reflect.Value {
		atReturn = allocated()
		return zeros
	})
	_, _ = apply(empty, c.args)
	return allocated().minus(atReturn)
}
