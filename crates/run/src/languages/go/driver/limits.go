package driver

import (
	"os"
	"runtime"
	"runtime/metrics"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// A stack grows by doubling, so one may reach half of this: room for a million plain frames. More
	// would only make an endless recursion slow to find.
	stacksBytes = 256 << 20
	// The heap also holds the request, in several forms.
	spareBytes               = 16 << 20
	spareBytesPerRequestByte = 64
	watchEvery               = 20 * time.Millisecond
)

var (
	memoryLimit int64
	heapLimit   atomic.Int64
	// One sample serves every reading, since a new one would count as the solution's memory.
	sample     [1]metrics.Sample
	sampleLock sync.Mutex
)

// The limits hold before the solution's own variables are made.
func init() {
	// The collector would use every idle core, and so cost more processor time on a larger machine.
	runtime.GOMAXPROCS(1)
	memoryLimit, _ = strconv.ParseInt(os.Args[len(os.Args)-1], 10, 64)
	allowFor("")
	go func() {
		for range time.Tick(watchEvery) {
			checkMemory()
		}
	}()
}

// allowFor raises the limit for a request.
func allowFor(request string) {
	heapLimit.Store(max(heapLimit.Load(), memoryLimit+spareBytes+spareBytesPerRequestByte*int64(len(request))))
}

// checkMemory stands in for the runtime's own limits. That of the stack takes seconds to print its
// frames. That of the heap counts the stack, and so collects without end in a deep recursion.
func checkMemory() {
	if measure("/memory/classes/heap/stacks:bytes") > stacksBytes {
		die("stack overflow")
	}
	if measure("/memory/classes/heap/objects:bytes") > heapLimit.Load() {
		if runtime.GC(); measure("/gc/heap/live:bytes") > heapLimit.Load() {
			die("out of memory")
		}
	}
}

func measure(metric string) int64 {
	sampleLock.Lock()
	defer sampleLock.Unlock()
	sample[0].Name = metric
	metrics.Read(sample[:])
	return int64(sample[0].Value.Uint64())
}

// die ends the process in the runtime's words.
func die(cause string) {
	println("fatal error: " + cause)
	os.Exit(2)
}
