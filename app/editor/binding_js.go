package editor

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/hack-pad/safejs"
)

// binding talks to web/js/editors.js. Values cross as JSON.
type binding struct {
	deliver safejs.Value // takes a command's name and its argument
}

func bind(id string, options Options) (binding, error) {
	listener, err := safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		options.notify(args[0], args[1])
		return nil
	})
	if err != nil {
		return binding{}, err
	}
	deliver, err := safejs.Global().Call("heaplabMountEditor", id, encode(options), listener.Value())
	if err != nil {
		listener.Release()
		return binding{}, fmt.Errorf("mounting the editor in #%s: %w", id, err)
	}
	return binding{deliver}, nil
}

// notify passes an event from the editor on to its callback.
func (o Options) notify(event, text safejs.Value) {
	// String fails only for values that are not strings.
	name, _ := event.String()
	source, _ := text.String()
	switch {
	case name == "change" && o.OnChange != nil:
		o.OnChange(source)
	case name == "run" && o.OnRun != nil:
		o.OnRun()
	case name == "breakpoints":
		var lines []int
		_ = json.Unmarshal([]byte(source), &lines) // the editor wrote it
		o.OnBreakpoints(lines)
	}
}

func (b binding) call(command string, argument any) {
	if _, err := b.deliver.Invoke(command, encode(argument)); err != nil {
		log.Printf("editor: %s: %v", command, err)
	}
}

func encode(value any) string {
	text, _ := json.Marshal(value) // strings, numbers and booleans always encode
	return string(text)
}
