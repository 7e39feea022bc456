package audio

import (
	"bytes"
	"fmt"

	"github.com/landmark/landmark/internal/platform"
)

type track struct {
	name string
	file []byte
	loop bool
}

// wish is how the music should be.
type wish struct {
	track  track
	paused bool
	volume int // percent
}

// jukebox changes the music on its own goroutine, because loading a soundfont takes many frames.
type jukebox struct {
	latest wish
	wishes chan wish // holds the one that is not yet granted
	done   chan struct{}
}

func startJukebox(speaker platform.Speaker, warn func(error)) *jukebox {
	j := &jukebox{latest: wish{volume: 100}, wishes: make(chan wish, 1), done: make(chan struct{})}
	go j.run(speaker, warn)
	return j
}

// change never waits: a wish that was not yet taken is replaced.
func (j *jukebox) change(edit func(*wish)) {
	edit(&j.latest)
	select {
	case <-j.wishes:
	default:
	}
	j.wishes <- j.latest
}

func (j *jukebox) close() {
	j.change(func(w *wish) { w.track = track{} })
	close(j.wishes)
	<-j.done
}

func (j *jukebox) run(speaker platform.Speaker, warn func(error)) {
	defer close(j.done)
	var playing track
	warned := map[string]bool{}
	for w := range j.wishes {
		speaker.SetMusicVolume(float64(w.volume) / 100)
		if !bytes.Equal(w.track.file, playing.file) || w.track.loop != playing.loop {
			playing = w.track
			// Without a soundfont every track fails alike, so the cause is what counts.
			if err := play(speaker, playing); err != nil && !warned[err.Error()] {
				warned[err.Error()] = true
				warn(fmt.Errorf("music %s: %w", playing.name, err))
			}
		}
		speaker.PauseMusic(w.paused)
	}
}

func play(speaker platform.Speaker, t track) error {
	if !bytes.HasPrefix(t.file, []byte(musMagic)) {
		return speaker.PlayMusic(t.file, t.loop)
	}
	midi, damage := musToMIDI(t.file)
	if err := speaker.PlayMusic(midi, t.loop); err != nil {
		return err
	}
	return damage
}
