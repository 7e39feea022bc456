// Draw makes the maps, pictures and sounds of the example mods. Run it with go generate ./examples.
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image/png"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/landmark/landmark/bsp/sketch"
)

func main() {
	files := map[string][]byte{}
	for name, s := range map[string]*sketch.Sketch{"boss/hall.wad": hall(), "weapon/range.wad": firingRange(), "crates/store.wad": store()} {
		data, err := sketch.WAD(s)
		if err != nil {
			log.Fatal(err)
		}
		files[name] = data
	}
	for name, picture := range pictures() {
		var data bytes.Buffer
		if err := png.Encode(&data, picture); err != nil {
			log.Fatal(err)
		}
		files[name] = data.Bytes()
	}
	files["weapon/sounds/nail_shot.wav"], files["crates/sounds/glass.wav"] = clatter(0.12, 180, 420), clatter(0.6, 2900, 3700, 4650)
	for name, data := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, data, 0o644)); err != nil {
			log.Fatal(err)
		}
	}
}

// clatter is a WAV file of noise and some tones, dying away.
func clatter(seconds float64, tones ...float64) []byte {
	const rate = 11025
	noise, samples := rand.New(rand.NewPCG(1, 2)), make([]byte, int(seconds*rate)&^1)
	for i := range samples {
		t, level := float64(i)/rate, noise.Float64()*2-1
		for _, tone := range tones {
			level += math.Sin(2*math.Pi*tone*t) / float64(len(tones))
		}
		samples[i] = byte(128 + 60*level*math.Exp(-5*t/seconds))
	}
	le := binary.LittleEndian
	file := le.AppendUint32([]byte("RIFF"), uint32(36+len(samples)))
	file = append(file, "WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00"...)
	file = le.AppendUint32(le.AppendUint32(file, rate), rate)
	file = le.AppendUint32(append(file, "\x01\x00\x08\x00data"...), uint32(len(samples)))
	return append(file, samples...)
}
