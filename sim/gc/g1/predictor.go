package g1

import (
	"math"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
)

// A series predicts its next sample, and errs on the high side: the more so the more the samples
// have varied, and the fewer there are. As in HotSpot, each new one counts for three tenths.
type series struct {
	average, variance float64
	count             int
	caution           float64 // G1ConfidencePercent
}

func newSeries(options *flags.Options, seeds ...float64) series {
	s := series{caution: float64(options.G1.ConfidencePercent) / 100}
	for _, seed := range seeds {
		s.add(seed)
	}
	return s
}

func (s *series) add(sample float64) {
	const weight = 0.3
	if s.count++; s.count == 1 {
		s.average = sample
		return
	}
	s.average = float64(weight*sample) + float64((1-weight)*s.average)
	off := sample - s.average
	s.variance = float64(weight*float64(off*off)) + float64((1-weight)*s.variance)
}

// enoughSamples is how many it takes before a series goes by their variance alone.
const enoughSamples = 5

func (s *series) next() float64 {
	deviation := max(math.Sqrt(s.variance), float64(s.average*float64(enoughSamples-s.count))/2)
	return s.average + float64(s.caution*deviation)
}

// times predicts the nanoseconds that so many of something take.
func (s *series) times(count int) time.Duration { return time.Duration(s.next() * float64(count)) }

// A predictor knows what pauses have cost. It starts from HotSpot's guesses, which are
// for the machines of long ago, so the first few pauses are far shorter than it expects.
type predictor struct {
	// Nanoseconds: for a pause as such, and for each of some things.
	fixed, perByte, perCard, perYoungRegion, perOldRegion series

	survival   []series // the part of an Eden region that lives, from the one filled last to the one filled first
	survivors  series   // and of the survivor regions
	youngCards series
	overhead   time.Duration // what a pause with nothing to do takes
}

func newPredictor(options *flags.Options) predictor {
	// By the number of workers, from 1 to 8 and more.
	guess := func(nanoseconds ...float64) series {
		return newSeries(options, nanoseconds[min(options.G1.Workers, 8)-1])
	}
	return predictor{
		fixed:          newSeries(options, 5e6),
		perByte:        guess(60, 30, 30, 15, 15, 10, 10, 9),
		perCard:        guess(15e3, 10e3, 10e3, 8e3, 8e3, 5.5e3, 5.5e3, 5e3),
		perYoungRegion: guess(300e3, 200e3, 200e3, 150e3, 150e3, 120e3, 120e3, 100e3),
		perOldRegion:   guess(1000e3, 700e3, 700e3, 500e3, 500e3, 420e3, 420e3, 300e3),
		survival:       []series{newSeries(options, 0.2)},
		survivors:      newSeries(options, 0.4),
		youngCards:     newSeries(options, 0),
		overhead:       gc.PauseCost + gc.NewTeam(options.G1.Workers, options.CPUs).Begin(gc.RootsCost),
	}
}

func (p *predictor) isGuessing() bool { return p.fixed.count < enoughSamples }

// A sample is what one pause did.
type sample struct {
	copying                      time.Duration // until the last object was copied
	copied                       int           // bytes
	cards, youngCards            int
	edenRegions, oldRegions      int
	survival                     []float64
	survivorBytes, survivorsLive int
}

func (p *predictor) learn(s sample) {
	p.fixed.add(float64(p.overhead))
	p.youngCards.add(float64(s.youngCards))
	p.perYoungRegion.add(float64(regionCost))
	if s.oldRegions > 0 {
		p.perOldRegion.add(float64(regionCost))
	}
	if s.cards > 0 {
		p.perCard.add(float64(gc.CardCost))
	}
	if s.copied > 0 {
		p.perByte.add(float64(max(0, s.copying-p.overhead-time.Duration(s.cards)*gc.CardCost)) / float64(s.copied))
	}
	if s.survivorBytes > 0 {
		p.survivors.add(float64(s.survivorsLive) / float64(s.survivorBytes))
	}
	for age := range max(len(p.survival), len(s.survival)) {
		if age == len(p.survival) {
			p.survival = append(p.survival, series{caution: p.fixed.caution})
		}
		if len(s.survival) > 0 { // ages that this Eden did not reach take after its oldest region
			p.survival[age].add(s.survival[min(age, len(s.survival)-1)])
		}
	}
}

// surviving returns how many regions' worth of an Eden is likely to live.
func (p *predictor) surviving(eden int) (regions float64) {
	rate := 0.0
	for _, s := range p.survival[:min(eden, len(p.survival))] {
		rate = min(1, s.next())
		regions += rate
	}
	return regions + float64(rate*float64(max(0, eden-len(p.survival))))
}

func (p *predictor) oldRegion(live, cards int) time.Duration {
	return p.perOldRegion.times(1) + p.perByte.times(live) + p.perCard.times(cards)
}

// edenSurvivors predicts the bytes that will have to be copied out of an Eden.
func (c *collector) edenSurvivors(eden int) int {
	return int(c.predictor.surviving(eden) * float64(c.RegionSize))
}

// predictYoung returns how long a pause would take that evacuates an Eden of that many regions, and the survivors.
func (c *collector) predictYoung(eden int) time.Duration {
	return c.predictPause(eden, c.edenSurvivors(eden))
}

// predictChosen is the same for a pause that is beginning. At its first, JDK 21 expects survivors from only one region.
func (c *collector) predictChosen(eden int) time.Duration {
	if c.modern() && c.predictor.fixed.count == 1 {
		return c.predictPause(eden, c.edenSurvivors(min(eden, 1)))
	}
	return c.predictYoung(eden)
}

func (c *collector) predictPause(eden, edenSurvivors int) time.Duration {
	p := &c.predictor
	copied := edenSurvivors + int(min(1, p.survivors.next())*float64(c.ages.Total()))
	return p.fixed.times(1) + p.perCard.times(int(p.youngCards.next())) +
		p.perYoungRegion.times(eden+c.Count[event.Survivor]) + p.perByte.times(copied)
}
