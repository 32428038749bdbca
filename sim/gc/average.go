package gc

// SizeWeight is the usual Weight for an average of sizes: HotSpot's AdaptiveSizePolicyWeight.
const SizeWeight = 10

// An Average follows a series of samples and slowly forgets the old ones. As in HotSpot, the
// first samples weigh more, so that it does not have to creep up from zero, and it is a float32.
type Average struct {
	Weight int // of a new sample, in percent
	Value  float32
	count  int
}

// Sample takes in the next value.
func (a *Average) Sample(x float32) {
	a.count++
	a.Value = a.blend(a.Value, x)
}

// Count returns how many samples there have been.
func (a *Average) Count() int { return a.count }

func (a *Average) blend(old, x float32) float32 {
	weight := float32(max(a.Weight, 100/a.count))
	return float32((100-weight)*old)/100 + float32(weight*x)/100
}

// A PaddedAverage is a cautious forecast: the average, and a multiple of how far samples stray from it.
type PaddedAverage struct {
	Average
	Padding   float32
	deviation float32
}

// Sample takes in the next value. A zero pulls the average down but does not count as straying.
func (p *PaddedAverage) Sample(x float32) {
	p.Average.Sample(x)
	if x != 0 {
		p.deviation = p.blend(p.deviation, max(x-p.Value, p.Value-x))
	}
}

// Forecast returns the padded average.
func (p *PaddedAverage) Forecast() int { return int(p.Value + float32(p.Padding*p.deviation)) }
