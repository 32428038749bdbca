// Package narrate says what a step of the simulator did, and why.
//
// Every sentence is built from the figures in the step's own events and the names
// in the learner's own program. Nothing is worked out a second time here: if the
// narration says that an object did not fit, that is the reason the collector gave.
package narrate

import (
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

// A Narration is the words for one scene.
type Narration struct {
	Headline, Why text.Rich
	Tone          Tone
}

// A Tone is the kind of news that a narration brings.
type Tone uint8

// The tones.
const (
	Running Tone = iota
	Collecting
	Trouble
	Finished
)

// A narrator words one scene in one language.
type narrator struct {
	text.Lang
	*timeline.Scene
	spaceless bool // it does not say where in the heap an object was put
}

// Step narrates a scene.
func Step(lang text.Lang, scene *timeline.Scene) Narration {
	return narrator{Lang: lang, Scene: scene}.scene()
}

// StepWithoutSpaces is Step for a picture that has the heap in one piece. It speaks of
// no Eden or TLAB, which are not in that picture, and which its reader may not have met.
func StepWithoutSpaces(lang text.Lang, scene *timeline.Scene) Narration {
	return narrator{Lang: lang, Scene: scene, spaceless: true}.scene()
}

func (n narrator) scene() Narration {
	switch scene := n.Scene; {
	case scene.End != nil:
		return n.end()
	case scene.AtStart:
		return n.start()
	case scene.Instruction != nil:
		return n.instruction(scene.Instruction)
	}
	if last := len(n.Events) - 1; last >= 0 {
		if narration, ok := n.step(n.Events[last]); ok {
			return narration
		}
	}
	if n.Frame.Pause != nil {
		return collecting(
			n.Rich("The collector is at work.", "垃圾收集器正在工作。"),
			n.Rich("The program waits until it has finished.", "收集结束之前，程序保持暂停。"))
	}
	return n.line()
}

// Status says in a few words who is running.
func Status(lang text.Lang, scene *timeline.Scene) string {
	inCycle := narrator{Lang: lang, Scene: scene}.inCycle()
	_, resuming := lastOf[event.PauseEnded](scene.Events)
	switch pause := scene.Frame.Pause; {
	case scene.End != nil && scene.End.Starved:
		return lang.Say("Waiting for input", "等待输入")
	case scene.End != nil:
		return lang.Say("Program ended", "程序已结束")
	case scene.AtStart:
		return lang.Say("Ready to run", "准备运行")
	case pause == nil && inCycle:
		return lang.Say("Program running, {1}", "程序运行中，{1}", PhaseName(lang, scene.Frame.Cycle.Phase))
	case pause == nil:
		return lang.Say("Program running", "程序运行中")
	case pause.Stopping:
		return lang.Say("Waiting for the threads to stop", "等待各线程停下")
	case resuming && pause.Scope != 0:
		return lang.Say("End of {1}", "{1}结束", narrator{Lang: lang, Scene: scene}.collection(pause.Scope, pause.Number))
	case resuming:
		return lang.Say("Pause over", "停顿结束")
	case pause.Scope == 0 && pause.Cause == event.InitialMarkDue:
		return lang.Say("Program stopped, {1}", "程序已暂停，{1}", PhaseName(lang, event.InitialMark))
	case pause.Scope == 0 && pause.Cause == event.RemarkDue:
		return lang.Say("Program stopped, {1}", "程序已暂停，{1}", PhaseName(lang, event.Remark))
	case pause.Scope == 0 && pause.Cause == event.CleanupDue:
		return lang.Say("Program stopped, {1}", "程序已暂停，{1}", PhaseName(lang, event.Cleanup))
	case pause.Scope == 0:
		return lang.Say("Program stopped", "程序已暂停")
	default:
		return lang.Say("Program stopped, {1}", "程序已暂停，{1}", narrator{Lang: lang, Scene: scene}.collection(pause.Scope, pause.Number))
	}
}

func (n narrator) collection(scope event.Scope, number int) string {
	switch {
	case scope == event.Young:
		return n.Say("young collection {1}", "第{1}次 Minor GC", number)
	case !generational(n.Frame):
		return n.Say("collection {1}", "第{1}次垃圾收集", number)
	}
	return n.Say("full collection {1}", "第{1}次 Full GC", number)
}

func collecting(headline, why text.Rich) Narration { return Narration{headline, why, Collecting} }

func trouble(headline, why text.Rich) Narration { return Narration{headline, why, Trouble} }

func (n narrator) step(step event.Event) (Narration, bool) {
	if narration, ok := n.relocationStep(step); ok {
		return narration, true
	}
	if narration, ok := n.regionStep(step); ok {
		return narration, true
	}
	if !generational(n.Frame) && n.Frame.Regions == nil {
		if narration, ok := n.undividedStep(step); ok {
			return narration, true
		}
	}
	switch e := step.(type) {
	case event.Freed:
		return n.freed(e), true
	case event.Recounted:
		return n.recounted(e), true
	case event.Acted:
		return n.acted(e), true
	case event.PauseBegan:
		return n.pauseBegan(e), true
	case event.StopRequested:
		return n.stopRequested(e), true
	case event.Halted:
		return n.halted(e), true
	case event.PauseEnded:
		return n.pauseEnded(e), true
	case event.CollectionBegan:
		return n.collectionBegan(e), true
	case event.CollectionEnded:
		return n.collectionEnded(e), true
	case event.PhaseBegan:
		return n.phaseBegan(e), true
	case event.GuaranteeChecked:
		return n.guaranteeChecked(e), true
	case event.ThresholdChosen:
		return n.thresholdChosen(e), true
	case event.HeadroomChecked:
		return n.headroomChecked(e), true
	case event.GoalsWeighed:
		return n.goalsWeighed(e), true
	case event.SurvivorsPlanned:
		return n.survivorsPlanned(e), true
	case event.OverheadChecked:
		return n.overheadChecked(e), true
	case event.SpaceEmptied:
		return n.spaceEmptied(e), true
	case event.SurvivorsSwapped:
		return n.survivorsSwapped(e), true
	case event.SpaceResized:
		return n.spaceResized(e), true
	case event.Copied:
		return n.copied(e), true
	case event.Promoted:
		return n.promoted(e), true
	case event.PromotionFailed:
		return n.promotionFailed(e), true
	case event.CardScanned:
		return n.cardScanned(e), true
	case event.Marked:
		return n.marked(e), true
	case event.Aged:
		return n.aged(e), true
	case event.Swept:
		return n.swept(e), true
	case event.Planned:
		return n.planned(e), true
	case event.DeadSpaceKept:
		return n.deadSpaceKept(e), true
	case event.ReferenceDecided:
		return n.referenceDecided(e), true
	case event.Switched:
		return n.switched(e), true
	case event.ClassesUnloaded:
		return n.classesUnloaded(e), true
	case event.DirectLimitReached:
		return n.directLimitReached(e), true
	case event.Compiled:
		return n.compiled(e), true
	case event.Deoptimized:
		return n.deoptimized(e), true
	case event.Slid:
		return n.slid(e), true
	}
	return n.cycleStep(step)
}
