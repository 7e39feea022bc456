//go:build cgo

package window

/*
#cgo LDFLAGS: -lSDL2_mixer
#include <stdlib.h>
#include <SDL2/SDL_loadso.h>
#include <SDL2/SDL_mixer.h>

// FluidSynth, which plays MIDI for SDL_mixer, prints a line for each instrument that a soundfont lacks and each
// file that it tries. SDL_mixer has no switch for that, so this finds the library and takes its log away.
static void hush_fluidsynth(void) {
	const char *names[] = {"libfluidsynth.so.3", "libfluidsynth.so.2", "libfluidsynth.3.dylib", "libfluidsynth-3.dll"};
	for (size_t i = 0; i < SDL_arraysize(names); i++) {
		void *library = SDL_LoadObject(names[i]);
		void *(*set_log)(int, void *, void *) = library ? SDL_LoadFunction(library, "fluid_set_log_function") : NULL;
		if (!set_log) continue;
		enum { FLUID_ERR = 1, FLUID_INFO = 3 };
		for (int level = FLUID_ERR; level <= FLUID_INFO; level++) set_log(level, NULL, NULL);
		return;
	}
}
*/
import "C"

import (
	"bytes"
	"errors"
	"os"
	"runtime"
	"slices"
	"unsafe"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"github.com/landmark/landmark/internal/platform"
)

// bufferFrames is 12 ms: a shot is heard with the frame that shows it.
const bufferFrames = 512

type speaker struct {
	music  *mix.Music
	source unsafe.Pointer // the music's file, in C's memory, since SDL reads it as it plays
}

// OpenSpeaker opens the default audio device. SDL converts if the device wants another format.
func (SDL) OpenSpeaker(addEffects func([]int16)) (platform.Speaker, error) {
	if err := sdl.InitSubSystem(sdl.INIT_AUDIO); err != nil {
		return nil, err
	}
	if err := mix.OpenAudioDevice(platform.SampleRate, sdl.AUDIO_S16SYS, 2, bufferFrames, "", 0); err != nil {
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
		return nil, err
	}
	C.hush_fluidsynth()
	if fonts := os.Getenv("SDL_SOUNDFONTS"); fonts != "" {
		// Left alone, SDL_mixer prefers the system's.
		mix.SetSoundFonts(fonts)
	}
	mix.SetPostMix(func(stream []byte) {
		addEffects(unsafe.Slice((*int16)(unsafe.Pointer(unsafe.SliceData(stream))), len(stream)/2))
	})
	return &speaker{}, nil
}

func (s *speaker) Decode(file []byte) ([]int16, error) {
	runtime.LockOSThread() // SDL keeps an error for each thread
	defer runtime.UnlockOSThread()
	source := C.CBytes(file)
	defer C.free(source)
	chunk := C.Mix_LoadWAV_RW(C.SDL_RWFromConstMem(source, C.int(len(file))), 1)
	if chunk == nil {
		return nil, lastError()
	}
	defer C.Mix_FreeChunk(chunk)
	return slices.Clone(unsafe.Slice((*int16)(unsafe.Pointer(chunk.abuf)), chunk.alen/2)), nil
}

func (s *speaker) PlayMusic(file []byte, loop bool) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	s.stopMusic()
	if len(file) == 0 {
		return nil
	}
	s.source = C.CBytes(file)
	s.music = (*mix.Music)(unsafe.Pointer(C.Mix_LoadMUS_RW(C.SDL_RWFromConstMem(s.source, C.int(len(file))), 1)))
	if s.music == nil {
		if err := lastError(); !bytes.HasPrefix(file, []byte("MThd")) {
			return err
		}
		return errors.New("MIDI can't be played: install a soundfont, such as timgm6mb-soundfont, or name one in SDL_SOUNDFONTS")
	}
	if loop {
		return s.music.Play(-1)
	}
	return s.music.Play(1)
}

func lastError() error {
	if err := sdl.GetError(); err != nil {
		return err
	}
	return errors.New("SDL_mixer can't read it")
}

func (s *speaker) stopMusic() {
	if s.music != nil {
		mix.HaltMusic()
		s.music.Free()
	}
	C.free(s.source)
	s.music, s.source = nil, nil
}

func (s *speaker) PauseMusic(paused bool) {
	if paused {
		mix.PauseMusic()
	} else {
		mix.ResumeMusic()
	}
}

func (s *speaker) SetMusicVolume(volume float64) { mix.VolumeMusic(int(volume * mix.MAX_VOLUME)) }

func (s *speaker) Close() {
	s.stopMusic()
	mix.CloseAudio()
	sdl.QuitSubSystem(sdl.INIT_AUDIO)
}
