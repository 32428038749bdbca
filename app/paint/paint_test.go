package paint

import (
	"encoding/xml"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/picture"
)

// A boxAt is a box at a share of the way across.
type boxAt float64

func (at boxAt) Draw(size picture.Size) *picture.Picture {
	return &picture.Picture{Size: size, Shapes: []picture.Shape{
		{Key: "box", Rect: picture.Rect{X: float64(at) * size.W, W: 10, H: 10}, Look: picture.Look{Fill: picture.Live}},
	}}
}

// A recorder notes where the box is in each frame that is painted.
type recorder struct {
	screen
	xs []float64
}

func (r *recorder) measure() (screen, error) { return r.screen, nil }

func (r *recorder) paint(p *picture.Picture) error {
	r.xs = append(r.xs, p.Shapes[0].X)
	return nil
}

func staged(t *testing.T) (stage *Stage, canvas *recorder, play func(frames int) []float64) {
	canvas = &recorder{screen: screen{Size: picture.Size{W: 200, H: 100}}}
	stage = stageOn(canvas)
	var now time.Duration
	play = func(frames int) []float64 {
		canvas.xs = nil
		for range frames {
			now += 100 * time.Millisecond
			require.NoError(t, stage.Tick(now))
		}
		return canvas.xs
	}
	stage.Show(boxAt(0))
	require.Equal(t, []float64{0}, play(5), "a still picture is painted once")
	return stage, canvas, play
}

func TestAChangeIsAnimatedAndThenTheStageRests(t *testing.T) {
	stage, _, play := staged(t)
	stage.Show(boxAt(0.5))
	xs := play(3)
	assert.True(t, stage.Moving())
	stage.Show(boxAt(0.5))
	xs = append(xs, play(20)...)
	assert.Len(t, xs, 6)
	assert.IsIncreasing(t, xs)
	assert.Equal(t, 100.0, xs[5])
	assert.False(t, stage.Moving())
}

func TestAnInterruptedChangeTurnsRoundWhereItIs(t *testing.T) {
	stage, _, play := staged(t)
	stage.Show(boxAt(0.5))
	reached := play(3)[2]
	stage.Show(boxAt(0))
	back := play(20)
	assert.InDelta(t, reached, back[0], 1)
	assert.IsDecreasing(t, back)
}

func TestReducedMotionAndResizingAreNotAnimated(t *testing.T) {
	stage, canvas, play := staged(t)
	canvas.still = true
	play(1)
	stage.Show(boxAt(0.5))
	assert.Equal(t, []float64{100}, play(5))
	canvas.still, canvas.W = false, 400
	assert.Equal(t, []float64{200}, play(5))
}

func TestAHiddenCanvasIsPaintedWhenItComesBack(t *testing.T) {
	stage, canvas, play := staged(t)
	canvas.W = 0
	stage.Show(boxAt(0.5))
	assert.Empty(t, play(5))
	canvas.W = 200
	assert.Equal(t, []float64{100}, play(5))
}

func TestSVGKeepsTextAsTextAndHasNoStyle(t *testing.T) {
	const words = `</text><b a="b">&`
	svg := SVG(&picture.Picture{Size: picture.Size{W: 100, H: 50}, Shapes: []picture.Shape{{
		Rect: picture.Rect{W: 90, H: 40}, Look: picture.Look{Fill: picture.Live, Dash: picture.Dashed}, Dead: 0.5, Fade: 0.5, Badge: picture.Text,
		Label: picture.Label{Lines: []picture.Words{{Text: words, Font: picture.Font{Size: 10, Ink: picture.Text}}}},
	}}})
	var parsed struct {
		Text []string `xml:"text"`
	}
	require.NoError(t, xml.Unmarshal([]byte(svg), &parsed))
	assert.Equal(t, []string{words}, parsed.Text)
	assert.NotContains(t, svg, "style")
}

func TestBothThemesAreLegible(t *testing.T) {
	css, err := os.ReadFile("../../web/styles/picture.css")
	require.NoError(t, err)
	light, dark, _ := strings.Cut(string(css), "@media")
	for _, theme := range []string{light, dark} {
		contrast := func(a, b picture.Ink) float64 {
			x, y := luminance(t, theme, a)+0.05, luminance(t, theme, b)+0.05
			return max(x/y, y/x)
		}
		for _, fill := range []picture.Ink{
			picture.Paper, picture.Tray, picture.Live, picture.Tenured, picture.System, picture.Garbage, picture.Hatch, picture.Active,
		} {
			assert.GreaterOrEqual(t, min(contrast(picture.Text, fill), contrast(picture.Muted, fill)), 4.5, "text on %s", fill)
		}
		for _, edge := range []picture.Ink{
			picture.LiveEdge, picture.TenuredEdge, picture.SystemEdge, picture.GarbageEdge, picture.ActiveEdge, picture.Alarm,
		} {
			assert.GreaterOrEqual(t, contrast(edge, picture.Tray), 3.0, edge)
		}
	}
}

// luminance is an ink's relative luminance, as WCAG defines it.
func luminance(t *testing.T, theme string, ink picture.Ink) (sum float64) {
	channels := regexp.MustCompile(`--picture-` + string(ink) + `: #(..)(..)(..);`).FindStringSubmatch(theme)
	require.NotNil(t, channels, ink)
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		value, err := strconv.ParseUint(channels[i+1], 16, 8)
		require.NoError(t, err)
		sum += weight * math.Pow((float64(value)/255+0.055)/1.055, 2.4)
	}
	return sum
}
