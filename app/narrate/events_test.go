package narrate_test

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/narrate"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/heap"
	"heaplab/sim/inspect"
	"heaplab/sim/timeline"
)

var cart = event.Object{ID: 1, Size: 600 << 10, Addr: 4096}

func sceneOf(events ...event.Event) *timeline.Scene {
	return &timeline.Scene{
		Stop: timeline.Stop{Line: 8, Events: events}, Ran: 7,
		Frame:  &inspect.Frame{Roots: []inspect.Root{{Name: "cart", Target: cart.ID}}},
		Labels: map[event.ID]inspect.Label{cart.ID: {ID: cart.ID, Name: "cart", Class: "Cart", Size: cart.Size}},
	}
}

func told(lang text.Lang, scene *timeline.Scene) string {
	narration := narrate.Step(lang, scene)
	return lang.Sentences(narration.Headline, narration.Why).String()
}

func TestAPromotionGivesItsOwnFigures(t *testing.T) {
	scene := sceneOf(event.Promoted{Object: cart, Why: event.NoHole, Free: 820 << 10, Largest: 410 << 10})
	assert.Equal(t,
		"Promoted cart to Old. Its 600 KB did not fit the largest hole in the survivor space, 410 KB, although 820 KB are free.",
		told(text.English, scene))
	assert.Equal(t,
		"cart 晋升到老年代。Survivor 区虽然共有 820 KB 空闲，最大的空洞却只有 410 KB，放不下它的 600 KB。",
		told(text.Chinese, scene))
}

func TestAFaultNamesItsCause(t *testing.T) {
	scene := sceneOf()
	scene.End = &timeline.End{Fault: errors.New("more than 1 GB was written")}
	assert.Contains(t, told(text.Chinese, scene), "more than 1 GB was written")
	scene.End.Fault = heap.ErrMemoryLimit
	assert.Contains(t, told(text.Chinese, scene), "上限 1 GB")
	assert.Equal(t, narrate.Trouble, narrate.Step(text.English, scene).Tone)
}

// The lists of event types and of reasons are read from package event's source, so a new one cannot be overlooked.
func TestEveryEventAndReasonHasWordsOfItsOwn(t *testing.T) {
	types, constants := declarations(t, "../../sim/event/*.go")
	events := []event.Event{
		event.Threw{Class: "java.lang.Error"}, event.Threw{Class: "java.lang.Error", Caught: true},
		event.PauseEnded{}, event.PauseEnded{Request: 8},
		event.CollectionEnded{Scope: event.Young}, event.CollectionEnded{Scope: event.Full},
		event.GuaranteeChecked{}, event.GuaranteeChecked{Passed: true}, event.GuaranteeChecked{Passed: true, YoungUsed: 8},
		event.ThresholdChosen{}, event.ThresholdChosen{Max: 15}, event.ThresholdChosen{Total: 8},
		event.GuaranteeChecked{Stranded: 8}, event.HeadroomChecked{}, event.HeadroomChecked{Passed: true},
		event.CompactionSkipped{}, event.CompactionSkipped{Forbidden: true},
		event.OverheadChecked{}, event.PauseEnded{GaveUp: true}, event.SpaceResized{After: 8, Adaptive: true},
		event.SpaceEmptied{}, event.SpaceEmptied{Used: 8}, event.SpaceEmptied{Used: 8, Garbage: 8},
		event.SurvivorsSwapped{}, event.SpaceResized{After: 8}, event.SpaceResized{Before: 8},
		event.Copied{Object: cart}, event.PromotionFailed{Object: cart}, event.CardScanned{Object: cart},
		event.Marked{Object: cart}, event.Marked{Via: event.Via{Holder: cart}}, event.Marked{Via: event.Via{Holder: cart, Card: true}},
		event.Aged{Object: cart}, event.Swept{Object: cart, Hole: cart.Size}, event.Swept{Object: cart, Hole: 2 * cart.Size},
		event.Planned{Object: cart}, event.Planned{Object: cart, ToAddr: cart.Addr}, event.DeadSpaceKept{},
		event.CycleEnded{}, event.CycleEnded{Floating: 8}, event.CycleAbandoned{}, event.CycleAbandoned{Interrupted: true},
		event.Scanned{Object: cart}, event.Scanned{Object: cart, Found: 1}, event.Scanned{Object: cart, Found: 5},
		event.CardDirtied{Object: cart}, event.CardDirtied{Object: cart, Young: true}, event.Rescanned{Object: cart}, event.Rescanned{Object: cart, Found: 1},
		event.Spared{Object: cart}, event.Lost{Object: cart}, event.Promoted{Object: cart, BornMarked: true},
		event.PromotionFailed{Object: cart, OldFree: cart.Size},
		event.CandidatesRanked{}, event.CandidatesRanked{Candidates: []event.Candidate{{}}}, event.Evacuated{Object: cart},
		event.RegionsFreed{}, event.RegionsFreed{Marking: true}, event.RegionsKept{}, event.HumongousFreed{Object: cart},
		event.HumongousFreed{Object: cart, Eager: true}, event.CycleRequested{}, event.CycleRequested{Crowding: event.Crowding{Adaptive: true}},
		event.CycleUndone{}, event.Logged{Object: cart}, event.Logged{Object: cart, Via: event.Via{Holder: cart}}, event.Scrubbed{Object: cart},
		event.YoungSized{Predicted: 1e6}, event.CollectionSetChosen{Limit: event.OutOfTime, YoungTime: 1e6}, event.CollectionBegan{Mixed: true},
		event.RelocationChosen{}, event.RelocationChosen{Regions: []int{1}}, event.RelocationChosen{Regions: []int{1}, Candidates: 2},
		event.Relocated{Object: cart}, event.Relocated{Object: cart, ForRoot: true}, event.Remapped{Object: cart},
		event.Healed{Object: cart}, event.Healed{Object: cart, Copied: true},
		event.Recounted{}, event.Recounted{Zeros: 2}, event.Freed{Object: cart, Next: 1}, event.Freed{Object: cart, Next: 2},
		event.StopRequested{}, event.StopRequested{By: "main", Running: 1}, event.Halted{Awaited: 2, Arrival: event.Arrival{Unpolled: 9}},
		event.Acted{Statement: "a = b;"}, event.Acted{Threw: &event.Threw{Class: "java.lang.Error"}},
		event.ClassDefined{}, event.ClassDefined{Reserved: 8}, event.ClassesUnloaded{}, event.ClassesUnloaded{Classes: 1}, event.ClassesUnloaded{Classes: 2},
		event.Interned{Literal: true}, event.Interned{Literal: true, Outcome: event.FoundInPool},
		event.NativeChanged{Size: 8}, event.NativeChanged{Size: -8}, event.DirectLimitReached{}, event.DirectLimitReached{MayCollect: true},
		event.Compiled{Tier: 1}, event.Compiled{Tier: 3, Loop: 4}, event.Compiled{Tier: 3, Eagerly: true}, event.Compiled{Tier: 4, Loops: 9},
		event.Compiled{Tier: 4, Removed: 1}, event.Compiled{Tier: 4, Kept: 1}, event.Deoptimized{Rebuilt: 2},
		event.Slid{Object: cart}, event.Slid{Object: cart, Move: event.Move{From: event.Space{Kind: event.Eden}}},
	}
	for kind, example := range map[string]func(int) event.Event{
		"Verdict":     func(i int) event.Event { return event.ReferenceDecided{Object: cart, Verdict: event.Verdict(i)} },
		"Interning":   func(i int) event.Event { return event.Interned{Outcome: event.Interning(i)} },
		"YoungLimit":  func(i int) event.Event { return event.YoungSized{Limit: event.YoungLimit(i)} },
		"SetLimit":    func(i int) event.Event { return event.CollectionSetChosen{Limit: event.SetLimit(i)} },
		"Surprise":    func(i int) event.Event { return event.Deoptimized{Because: event.Surprise(i)} },
		"Loss":        func(i int) event.Event { return event.Freed{Object: cart, Why: event.Loss(i)} },
		"ThreadState": func(i int) event.Event { return event.Switched{Left: event.ThreadState(i)} },
		"Halt":        func(i int) event.Event { return event.Halted{Arrival: event.Arrival{Halt: event.Halt(i)}} },
		"Cause":       func(i int) event.Event { return event.PauseBegan{Cause: event.Cause(i)} },
		"Reason":      func(i int) event.Event { return event.CollectionBegan{Reason: event.Reason(i)} },
		"Phase":       func(i int) event.Event { return event.PhaseBegan{Phase: event.Phase(i + 1)} },
		"Goal":        func(i int) event.Event { return event.GoalsWeighed{Goal: event.Goal(i)} },
		"Tenure":      func(i int) event.Event { return event.SurvivorsPlanned{Why: event.Tenure(i)} },
		"Trigger":     func(i int) event.Event { return event.CycleBegan{Trigger: event.Trigger(i)} },
		"Promotion":   func(i int) event.Event { return event.Promoted{Object: cart, Why: event.Promotion(i)} },
		"Route": func(i int) event.Event {
			return event.Allocated{Object: cart, Placement: event.Placement{Route: event.Route(i)}}
		},
	} {
		require.NotEmpty(t, constants[kind])
		for i := range constants[kind] {
			events = append(events, example(i))
		}
	}

	covered := map[string]bool{}
	seen := map[string]string{told(text.English, sceneOf()): "no event"}
	for _, e := range events {
		covered[reflect.TypeOf(e).Name()] = true
		for _, lang := range []text.Lang{text.English, text.Chinese} {
			words := told(lang, sceneOf(e))
			assert.Empty(t, seen[words], "%#v is told like this other event", e)
			assert.NotContains(t, words, "{")
			seen[words] = fmt.Sprint(e)
			if about, ok := e.(event.AboutObject); ok {
				assert.NotEmpty(t, narrate.Guide{Lang: lang, Frame: sceneOf().Frame}.Entry(timeline.Entry{Event: about}), "%T has no line in a biography", e)
			}
		}
	}
	for _, name := range types {
		assert.True(t, covered[name], "event.%s has no example here", name)
	}
}

func TestEveryNoticeIsTranslated(t *testing.T) {
	_, constants := declarations(t, "../../sim/flags/notice.go")
	require.NotEmpty(t, constants["NoticeKind"])
	for _, spec := range constants["NoticeKind"] {
		notice := flags.Notice{Kind: flags.NoticeKind(stringOf(t, spec))}
		for strings.Contains(notice.String(), "MISSING") {
			notice.Args = append(notice.Args, fmt.Sprint("-Xarg", len(notice.Args)))
		}
		chinese := narrate.Notice(text.Chinese, notice)
		assert.True(t, strings.HasSuffix(chinese, "。") && !strings.Contains(chinese, "{"), chinese)
		for _, arg := range notice.Args {
			assert.Contains(t, chinese, arg)
			assert.Contains(t, narrate.Notice(text.English, notice), arg)
		}
	}
}

func stringOf(t *testing.T, constant *ast.ValueSpec) string {
	value, err := strconv.Unquote(constant.Values[0].(*ast.BasicLit).Value)
	require.NoError(t, err)
	return value
}

// declarations returns the types that have an isEvent method, and the constants of each type.
func declarations(t *testing.T, pattern string) (events []string, constants map[string][]*ast.ValueSpec) {
	paths, err := filepath.Glob(pattern)
	require.NoError(t, err)
	constants = map[string][]*ast.ValueSpec{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		require.NoError(t, err)
		for _, decl := range file.Decls {
			if method, ok := decl.(*ast.FuncDecl); ok && method.Name.Name == "isEvent" {
				events = append(events, fmt.Sprint(method.Recv.List[0].Type))
			}
			if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.CONST {
				kind := fmt.Sprint(group.Specs[0].(*ast.ValueSpec).Type)
				for _, spec := range group.Specs {
					constants[kind] = append(constants[kind], spec.(*ast.ValueSpec))
				}
			}
		}
	}
	return events, constants
}
