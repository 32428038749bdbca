package player

// A queue holds the controls that are used while the player is not ready: while it
// compiles a long program, or settles at a far moment. They take effect in order afterwards.
type queue struct {
	actions  []func()
	settling bool
	eager    bool // they will set the run going
}

// postponed is what a control begins with. It reports whether the control has been put in the queue.
func (p *Player) postponed(action func()) bool {
	if p.launch == nil && !p.queue.settling {
		return false
	}
	p.queue.actions = append(p.queue.actions, action)
	return true
}

// postponedMove is postponed for a control that starts or stops the run.
func (p *Player) postponedMove(action func(), eager bool) bool {
	postponed := p.postponed(action)
	p.queue.eager = postponed && eager
	return postponed
}

func (p *Player) catchUp() {
	actions := p.queue.actions
	p.queue = queue{}
	for _, action := range actions {
		action()
	}
}

// Settle finishes the move that is under way. InSlices, it leaves the far part of that to Tick.
func (p *Player) Settle() {
	const near = 500_000 // steps from the start
	if !p.postponed(p.Settle) {
		p.settle(func() bool {
			samples := p.band.tracks[0].Survey().Samples
			return !p.InSlices || samples[len(samples)-1].Moment < near
		})
	}
}

func (p *Player) settle(mayWork func() bool) {
	for p.Busy() {
		if p.band.work(); !p.Busy() {
			p.follow()
		} else if !mayWork() {
			p.queue.settling = true
			return
		}
	}
	p.catchUp()
}
