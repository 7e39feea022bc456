//go:build cgo

package window

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#include <SDL2/SDL_render.h>

// These pass by value what go-sdl2 passes by pointer, which costs an allocation in every frame.

typedef struct { void *pixels; int pitch; } locked;

static locked lock(SDL_Texture *texture) {
	locked l;
	if (SDL_LockTexture(texture, NULL, &l.pixels, &l.pitch) < 0) l.pixels = NULL;
	return l;
}

static SDL_Point output_size(SDL_Renderer *renderer) {
	SDL_Point size = {0, 0};
	SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
	return size;
}
*/
import "C"

import (
	"fmt"
	"math"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/landmark/landmark/internal/platform"
)

// screen is the way of a frame to the monitor: the game draws straight into a streaming texture.
type screen struct {
	renderer      *sdl.Renderer
	texture       *sdl.Texture
	width, height int      // of the texture
	shown         sdl.Rect // where the last frame went
}

func (s *screen) open(handle *sdl.Window, vsync bool) (err error) {
	var flags uint32
	if vsync {
		flags = sdl.RENDERER_PRESENTVSYNC
	}
	s.renderer, err = sdl.CreateRenderer(handle, -1, flags)
	return err
}

func (s *screen) raw() *C.SDL_Renderer { return (*C.SDL_Renderer)(unsafe.Pointer(s.renderer)) }

func (s *screen) rawTexture() *C.SDL_Texture { return (*C.SDL_Texture)(unsafe.Pointer(s.texture)) }

// setVSync may be ignored by a driver. The main loop keeps to the refresh rate even then.
func (s *screen) setVSync(on bool) { _ = s.renderer.RenderSetVSync(on) }

func (s *screen) size() (width, height int) {
	size := C.output_size(s.raw())
	return max(int(size.x), 1), max(int(size.y), 1)
}

func (s *screen) lock(width, height int) (_ platform.Frame, err error) {
	if s.texture == nil || width != s.width || height != s.height {
		s.dropTexture()
		// SDL's RGB888 is 32 bits with no alpha, which every driver takes without converting.
		s.texture, err = s.renderer.CreateTexture(sdl.PIXELFORMAT_RGB888, sdl.TEXTUREACCESS_STREAMING, int32(width), int32(height))
		if err != nil {
			return platform.Frame{}, fmt.Errorf("no picture of %dx%d can be shown: %w", width, height, err)
		}
		s.width, s.height = width, height
	}
	memory := C.lock(s.rawTexture())
	if memory.pixels == nil {
		return platform.Frame{}, fmt.Errorf("the picture can't be drawn: %w", sdl.GetError())
	}
	pitch := int(memory.pitch) / 4
	pixels := unsafe.Slice((*uint32)(memory.pixels), pitch*(height-1)+width)
	return platform.Frame{Pixels: pixels, Width: width, Height: height, Pitch: pitch}, nil
}

func (s *screen) present(aspect float64) error {
	s.texture.Unlock()
	width, height := s.size()
	if place := fitted(int32(width), int32(height), aspect); place != s.shown {
		s.shown = place
		s.chooseFilter()
	}
	if int(s.shown.W) != width || int(s.shown.H) != height {
		if err := s.renderer.Clear(); err != nil {
			return err
		}
	}
	err := s.renderer.Copy(s.texture, nil, &s.shown)
	s.renderer.Present()
	return err
}

// chooseFilter keeps large pixels sharp, and blends small ones, whose uneven sizes would shimmer.
func (s *screen) chooseFilter() {
	filter := C.SDL_ScaleMode(C.SDL_ScaleModeLinear)
	if width := int(s.shown.W); width == s.width || width >= 2*s.width {
		filter = C.SDL_ScaleModeNearest
	}
	C.SDL_SetTextureScaleMode(s.rawTexture(), filter)
}

// fitted is the largest rectangle of that aspect in the middle of a space.
func fitted(width, height int32, aspect float64) sdl.Rect {
	w := min(width, int32(math.Round(float64(height)*aspect)))
	h := min(height, int32(math.Round(float64(width)/aspect)))
	return sdl.Rect{X: (width - w) / 2, Y: (height - h) / 2, W: max(w, 1), H: max(h, 1)}
}

func (s *screen) dropTexture() {
	if s.texture != nil {
		_ = s.texture.Destroy()
	}
	s.texture, s.shown = nil, sdl.Rect{}
}

func (s *screen) close() {
	s.dropTexture()
	if s.renderer != nil {
		_ = s.renderer.Destroy()
	}
}
