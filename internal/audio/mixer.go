package audio

import (
	"math"
	"sync"

	"github.com/landmark/landmark/internal/platform"
)

// Channels is how many effects sound at once. Doom has 8.
const Channels = 32

const (
	positionBits = 16
	gainBits     = 14
	fullGain     = 1 << gainBits
	// gainStep lets a gain cross its whole range in 6 ms. A jump would click.
	gainStep = fullGain / 256
)

// clip is one channel of samples at any rate.
type clip struct {
	samples []int16
	rate    int
}

// gains are the loudness in the left ear and the right, up to fullGain.
type gains [2]int32

type voice struct {
	samples        []int16 // nil when the voice is free
	position, step int64
	now, wanted    gains
}

// mixer adds clips together. The game's goroutine starts and steers them, and the speaker's mixes.
type mixer struct {
	lock   sync.Mutex
	voices [Channels]voice
	sum    []int32
}

func (m *mixer) start(channel int, c clip, loudness gains) {
	m.lock.Lock()
	defer m.lock.Unlock()
	step := max(int64(c.rate)<<positionBits/platform.SampleRate, 1)
	m.voices[channel] = voice{samples: c.samples, step: step, now: loudness, wanted: loudness}
}

func (m *mixer) steer(channel int, loudness gains) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.voices[channel].wanted = loudness
}

func (m *mixer) stop(channel int) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.voices[channel].samples = nil
}

func (m *mixer) playing(channel int) bool {
	m.lock.Lock()
	defer m.lock.Unlock()
	return m.voices[channel].samples != nil
}

// mix adds the next stretch of every voice to the frames.
func (m *mixer) mix(frames []int16) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.sum = m.sum[:0]
	for _, sample := range frames {
		m.sum = append(m.sum, int32(sample))
	}
	for i := range m.voices {
		m.voices[i].addTo(m.sum)
	}
	for i, sample := range m.sum {
		frames[i] = int16(min(max(sample, math.MinInt16), math.MaxInt16))
	}
}

func (v *voice) addTo(sum []int32) {
	for i := 0; i+1 < len(sum); i += 2 {
		at := int(v.position >> positionBits)
		if at >= len(v.samples) {
			v.samples = nil
			return
		}
		here, next := int64(v.samples[at]), int64(v.samples[min(at+1, len(v.samples)-1)])
		sample := int32(here + (next-here)*(v.position&(1<<positionBits-1))>>positionBits)
		for ear := range v.now {
			v.now[ear] += min(max(v.wanted[ear]-v.now[ear], -gainStep), gainStep)
			sum[i+ear] += sample * v.now[ear] >> gainBits
		}
		v.position += v.step
	}
}
