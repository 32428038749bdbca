package event

// A ThreadState is what a thread is doing.
type ThreadState uint8

// The states. A thread that is not Runnable is in a safe region: it
// cannot touch the heap, so a pause does not have to wait for it.
const (
	Runnable ThreadState = iota
	Sleeping
	Waiting // in wait or join, or for work from the JVM
	Blocked // for a lock, or for a class that another thread is initialising
	Terminated
	InNative // in a native method of the program's, which Java reports as runnable
)

// Switched says that another thread has been given its turn.
type Switched struct {
	From, To string
	Left     ThreadState // in which the first thread was left
}

func (Switched) isEvent() {}
