package event

import "time"

// A Strength is how firmly a reference holds its object. Each is weaker than the one before.
type Strength uint8

// The strengths. All but Strong are the referent of a java.lang.ref.Reference.
const (
	Strong Strength = iota
	Soft
	Weak
	Final // the JVM's own hold on an object whose finalize method has yet to run
	Phantom
)

// ReferenceDecided says what became of a Reference's referent, which is the event's Object.
// The Reference is the Via's Holder.
type ReferenceDecided struct {
	Object
	Via
	Strength Strength
	Verdict  Verdict
	Queued   bool // the Reference is on its way to its queue

	// Of a soft reference: how long it had gone unused at the last collection, and how long it may.
	Idle, MaxIdle time.Duration
}

// A Verdict is a collector's decision on one Reference.
type Verdict uint8

// The verdicts.
const (
	HeldOtherwise     Verdict = iota // something stronger keeps the referent alive
	RecentlyUsed                     // a soft referent is kept
	Cleared                          // the referent is let go
	ClearedForMemory                 // a soft referent is let go however recently it was used
	KeptForFinalizer                 // the referent is dead, but has to last until finalize has run
	KeptUntilReleased                // JDK 7 keeps a phantom's referent until the program clears it
)

func (ReferenceDecided) isEvent() {}
