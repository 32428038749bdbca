package load

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A plan is lesson.yaml: all of a lesson that is the same in every language.
type plan struct {
	Minutes int
	Runs    map[string]runPlan
	Steps   []stepPlan
}

type runPlan struct {
	Like    phrase // another run, which this one changes
	Program phrase
	JDK     int
	Flags   phrase // added to those of Like
}

type stepPlan struct {
	ID, Run  phrase
	From, To phrase
	Expect   []phrase
	Table    *tablePlan

	// At most one exercise.
	Choice    phrase
	Several   []phrase
	Number    phrase
	Within    int
	Pick      phrase
	Order     map[string]phrase
	Challenge *challengePlan
}

type tablePlan struct{ Runs, Measures []phrase }

type challengePlan struct {
	Change        []phrase
	Goal          []phrase
	Par, Solution phrase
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
