package inspect

// A pacer cuts long work into slices. It counts that work in visits: one is a look at a reference or a header.
type pacer struct {
	breathe func()
	visits  int
}

const (
	breathEvery = 8192 // visits
	resolveCost = 4    // of asking a collector where an object is
	blockCost   = 16   // of describing one thing
)

func (p *pacer) visit() {
	if p.visits++; p.visits >= breathEvery {
		p.rest()
	}
}

// spend is for work that costs several visits.
func (p *pacer) spend(visits int) {
	if p.visits += visits; p.visits >= breathEvery {
		p.rest()
	}
}

func (p *pacer) rest() {
	p.visits = 0
	p.breathe()
}
