package lesson

// A View is a way to draw a run. Lessons and links name it.
type View string

// The views.
const (
	HeapMap      View = "heap"
	ObjectGraph  View = "graph"
	Stack        View = "stack"
	Threads      View = "threads"
	Object       View = "object"
	Handles      View = "handles"
	Allocation   View = "allocation"
	Sizing       View = "sizing"
	Compilers    View = "jit"
	Reasons      View = "why"
	Comparison   View = "compare"
	HeapBrowser  View = "browser"
	MethodArea   View = "method-area"
	StringPool   View = "string-pool"
	DirectMemory View = "direct-memory"
	Tools        View = "tools"

	OccupancyChart View = "occupancy"
	PauseChart     View = "pauses"
	RateChart      View = "rates"
	ThreadLanes    View = "lanes"
	AgeTable       View = "ages"
)

// Views lists them all.
var Views = []View{
	HeapMap, ObjectGraph, Stack, Threads, Object, Handles, Allocation, Sizing, MethodArea, StringPool, DirectMemory,
	Compilers, Reasons, Comparison, HeapBrowser, Tools, OccupancyChart, PauseChart, RateChart, ThreadLanes, AgeTable,
}
