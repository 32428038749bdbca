// Package lesson is a lesson as a page gets it: plain data in one language.
//
// Everything that takes a run to know (moments, figures, the answers to
// predictions) was worked out when the lesson was compiled, so a page can show
// and mark it without running anything. Only a challenge is judged in the page.
package lesson

import (
	"time"

	"heaplab/app/player"
	"heaplab/lessons/goal"
	"heaplab/sim/event"
	"heaplab/sim/machine"
)

// HTML is markup made from a lesson's Markdown. The author's own tags are escaped in it.
type HTML = string

// A Lesson answers one question in a few steps.
type Lesson struct {
	Slug    string `json:"slug"`
	Lang    string `json:"lang"`
	Title   string `json:"title"`
	Summary string `json:"summary"` // plain text
	Chapter string `json:"chapter,omitempty"`
	// Position orders the course: lower comes first.
	Position int    `json:"position"`
	Minutes  int    `json:"minutes"`
	Steps    []Step `json:"steps"`
}

// A Step is a short text beside one stretch of a run, or of a few runs side by side.
type Step struct {
	ID    string `json:"id"` // the same in every language
	Title string `json:"title"`
	Text  HTML   `json:"text"`
	View  View   `json:"view"`
	// Opens takes the place of View until the question has been answered, unless it is empty.
	Opens View `json:"opens,omitempty"`
	// Bytecode has the step play, and be stepped through, an instruction at a time.
	Bytecode bool `json:"bytecode,omitempty"`
	// Veiled keeps the picture from telling what is alive, and why, until the exercise is answered.
	Veiled bool `json:"veiled,omitempty"`
	Run
	// Beside are runs of the same source that are shown in step with the first.
	Beside     []Run       `json:"beside,omitempty"`
	Table      *Table      `json:"table,omitempty"`
	Exercise   *Exercise   `json:"exercise,omitempty"`
	Invitation *Invitation `json:"invitation,omitempty"`
}

// Runs returns all of the step's runs.
func (s Step) Runs() []Run { return append([]Run{s.Run}, s.Beside...) }

// A Run is a stretch of a program's run.
type Run struct {
	Name    string         `json:"name"`            // the same in every language
	Label   string         `json:"label,omitempty"` // plain text, if there are runs side by side
	Program player.Program `json:"program"`
	Acts    []machine.Act  `json:"acts,omitempty"`
	// At is where the step opens, and Until where it has made its point. They may be equal.
	At    event.Moment `json:"at"`
	Until event.Moment `json:"until"`
}

// A Sight is a moment to look at, in each of a step's runs.
type Sight []event.Moment

// A Script is all the acts of each of a step's runs, the lesson's own included.
type Script [][]machine.Act

// An Invitation asks the learner to act on the step's runs, or to change their flags. Nothing is marked.
type Invitation struct {
	Text HTML `json:"text"` // what to try
	// Example does what the text says, for a learner who would rather watch.
	Example Script `json:"example"`
	// Retuned takes its place if the text asks for other flags.
	Retuned *player.Program `json:"retuned,omitempty"`
}

// A Table compares runs. It is all plain text.
type Table struct {
	Head []string   `json:"head"`
	Rows [][]string `json:"rows"` // each starts with its own heading
}

// A Kind is a kind of exercise.
type Kind string

// The kinds of exercise.
const (
	Choice    Kind = "choice"  // choose one option
	Several   Kind = "several" // choose any number
	Pick      Kind = "pick"    // choose any number of objects, in the list or in the picture
	Budget    Kind = "budget"  // choose old regions, there or in the grid, that free as much in the time as the collector's choice
	Order     Kind = "order"   // choose all options, earliest first
	Number    Kind = "number"
	Challenge Kind = "challenge"
)

// An Exercise is a question with its answer.
type Exercise struct {
	Kind        Kind     `json:"kind"`
	Question    HTML     `json:"question"`
	Hints       []HTML   `json:"hints,omitempty"`
	Explanation HTML     `json:"explanation"` // for after the answer
	Options     []Option `json:"options,omitempty"`
	Quantity    Quantity `json:"quantity,omitzero"` // of a Number
	Limits      Limits   `json:"limits,omitzero"`   // of a Budget
	// Sight shows the answer. It is nil if the run has nothing to show.
	Sight Sight `json:"sight,omitempty"`
	Task  *Task `json:"task,omitempty"` // of a Challenge
}

// An Option is something to choose. Its HTML is inline, with no paragraph around it.
type Option struct {
	Key       string          `json:"key"`             // the same in every language
	Sight     Sight           `json:"sight,omitempty"` // shows why
	Text      HTML            `json:"text"`
	Why       HTML            `json:"why,omitempty"` // it is right or wrong
	Right     bool            `json:"right,omitempty"`
	Object    event.ID        `json:"object,omitempty"`   // of a Pick
	Rank      int             `json:"rank,omitempty"`     // of an Order, from 1
	Candidate event.Candidate `json:"candidate,omitzero"` // of a Budget
}

// Limits are what a Budget's answer has to keep to.
type Limits struct {
	Goal  time.Duration `json:"goal"`
	Young time.Duration `json:"young"` // the part of it that is spoken for
	Freed int           `json:"freed"` // by the collector's own choice
}

// A Quantity is the answer to a Number.
type Quantity struct {
	Value  int    `json:"value"`
	Within int    `json:"within,omitempty"` // an answer this far off is still right
	Unit   string `json:"unit,omitempty"`   // "KB", or empty for a count
}

// A Task is what a challenge asks for.
type Task struct {
	goal.Goal
	Labels   []string       `json:"labels"` // one for each of the goal's conditions
	Par      *Par           `json:"par,omitempty"`
	Solution player.Program `json:"solution"`
	// Moves is the solution of a challenge that is met by acts.
	Moves Script `json:"moves,omitempty"`
}

// A Par is the solution's score, for a learner to match. Lower is better.
type Par struct {
	Measure goal.Measure `json:"measure,omitempty"` // empty if the score is the number of moves
	Label   string       `json:"label,omitempty"`
	Value   int          `json:"value"`
}
