package launcher

// AwaitsInput reports whether a thread of the program is waiting for standard input.
func (p *Process) AwaitsInput() bool { return p.m != nil && p.m.VM.AwaitsInput() }

// Starved reports whether nothing more can happen until there is input.
func (p *Process) Starved() bool { return p.m != nil && p.m.VM.Starved }

// Type gives text to a process that awaits input. No text ends the input.
func (p *Process) Type(text string) { p.m.VM.Type(text, text == "") }
