package load

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"heaplab/lessons/anchor"
)

// A plan is lesson.yaml: all of a lesson that is the same in every language.
type plan struct {
	Position int
	Minutes  int
	View     phrase // of the steps that name none
	Runs     map[string]runPlan
	Steps    []stepPlan
}

type runPlan struct {
	Like    phrase // another run, which this one changes
	Program phrase
	JDK     int
	Flags   phrase // added to those of Like
	Acts    []move // follow those of Like
}

type stepPlan struct {
	ID, Run  phrase
	Beside   []phrase
	View     phrase
	Opens    phrase // the view until the question has been answered
	Bytecode bool
	Veiled   bool
	From, To phrase
	Expect   []phrase
	Table    *tablePlan
	Try      []move
	Retune   phrase            // in place of Try: a run with the flags that the text suggests
	Shows    map[string]phrase // by the key of an option

	// At most one exercise.
	Choice    phrase
	Several   []phrase
	Number    phrase
	Within    int
	Pick      phrase
	Among     []string // the names or classes of the objects to pick from
	Order     map[string]phrase
	Challenge *challengePlan
}

type tablePlan struct{ Runs, Measures []phrase }

type challengePlan struct {
	Change        []phrase
	Goal          []phrase
	At            phrase
	Par, Solution phrase
	Moves         []move
}

// A move is written "STATEMENT", or "MOMENT: STATEMENT".
type move struct {
	anchor.Move
	phrase
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (m *move) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.MappingNode && len(node.Content) == 2 {
		m.When, node = node.Content[0].Value, node.Content[1]
	}
	err := m.phrase.UnmarshalYAML(node)
	m.Statement = m.text
	return err
}

// A phrase is a piece of text in the plan that remembers its line.
type phrase struct {
	text string
	line int
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (p *phrase) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.ScalarNode {
		return fmt.Errorf("line %d: expected a plain phrase, not a list or a map", node.Line)
	}
	*p = phrase{strings.TrimSpace(node.Value), node.Line}
	return nil
}

func (p phrase) given() bool { return p.text != "" }

// or returns the phrase, or a default that stands on another's line.
func (p phrase) or(text string, near phrase) phrase {
	if p.given() {
		return p
	}
	return phrase{text, near.line}
}

func (f *folder) readPlan() error {
	source, err := f.read(planFile)
	if err != nil {
		return err
	}
	decoder := yaml.NewDecoder(strings.NewReader(source))
	decoder.KnownFields(true)
	if err := decoder.Decode(&f.plan); err != nil && !errors.Is(err, io.EOF) {
		return f.placeYAML(err)
	}
	if len(f.plan.Steps) == 0 {
		return f.at(phrase{}).errorf("the lesson has no steps")
	}
	seen := map[string]bool{}
	for i, step := range f.plan.Steps {
		if !step.ID.given() || seen[step.ID.text] {
			return f.at(step.ID.or("", step.Run)).errorf("step %d needs an id of its own", i+1)
		}
		seen[step.ID.text] = true
	}
	return nil
}

var (
	yamlLine      = regexp.MustCompile(`line (\d+): (.*)`)
	yamlNoSuchKey = regexp.MustCompile(`field (.*) not found in type .*`)
)

// placeYAML gives the YAML library's first complaint the form of all the others.
func (f *folder) placeYAML(err error) error {
	match := yamlLine.FindStringSubmatch(err.Error())
	if match == nil {
		return f.at(phrase{}).errorf("%w", err)
	}
	line, _ := strconv.Atoi(match[1])
	return f.at(phrase{line: line}).errorf("%s", yamlNoSuchKey.ReplaceAllString(match[2], `unknown key "$1"`))
}
