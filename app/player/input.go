package player

import "heaplab/sim/timeline"

// Reading reports whether the program is waiting for standard input.
func (p *Player) Reading() bool {
	return p.any(func(_ int, s *timeline.Scene) bool { return s.Reading })
}

// Answer makes an act of typing, and then lets the run go on as it was going when it came to wait.
func (p *Player) Answer(typing string) {
	if p.Playing() {
		p.lastMode = p.mode
	}
	resume := p.lastMode
	p.rewrite(func(b *band) { b.each(func(_ int, t *track) { t.Act(typing) }) }, func() { p.resume = resume })
}

// goOn takes up a race or a play that was interrupted by an answer.
func (p *Player) goOn() {
	if p.resume == paused || p.Busy() {
		return
	}
	if p.resume == racing {
		p.band.visit(p.limit)
	}
	p.mode, p.resume = p.resume, paused
}
