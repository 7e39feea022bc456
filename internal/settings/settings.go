// Package settings holds what a player chooses for comfort, and keeps it in a TOML file.
//
// Nothing here reaches the simulation: a demo plays the same under any settings.
package settings

// The values of the options that are a choice.
const (
	HUDBar  = "bar"  // Doom's status bar
	HUDFull = "full" // numbers over a full-screen view
	HUDNone = "none"

	CrosshairNone  = "none"
	CrosshairDot   = "dot"
	CrosshairCross = "cross"
	CrosshairAngle = "angle"
)

// Settings is every option and binding. Two can be compared with ==. Options gives the ranges.
type Settings struct {
	Fullscreen  bool `toml:"fullscreen"`
	VSync       bool `toml:"vsync"`
	FrameCap    int  `toml:"frame_cap"`    // frames a second, or 0 for no cap
	Interpolate bool `toml:"interpolate"`  // draw frames between tics
	RenderScale int  `toml:"render_scale"` // percent of the window's pixels, each way
	Widescreen  bool `toml:"widescreen"`   // otherwise the picture is 4:3
	FOV         int  `toml:"fov"`          // degrees across the middle 4:3 of the picture
	Surround    bool `toml:"surround"`     // three views side by side, over every monitor
	Gamma       int  `toml:"gamma"`        // percent; 100 leaves the palette as it is
	WallMarks   bool `toml:"wall_marks"`

	HUD       string `toml:"hud"`
	HUDScale  int    `toml:"hud_scale"` // percent of the size that Doom's would have
	Stats     bool   `toml:"stats"`     // kills, secrets and time on the full-screen HUD
	Messages  bool   `toml:"messages"`
	Crosshair string `toml:"crosshair"`
	ShowFPS   bool   `toml:"show_fps"`

	Flashing int  `toml:"flashing"` // percent of the palette's flashes
	Strobing bool `toml:"strobing"` // blinking lights blink
	Bob      int  `toml:"bob"`      // percent of the view's and the weapon's
	Melt     bool `toml:"melt"`

	SoundVolume int `toml:"sound_volume"` // percent
	MusicVolume int `toml:"music_volume"` // percent

	AlwaysRun        bool `toml:"always_run"`
	Look             bool `toml:"look"` // the mouse and the right stick look up and down
	InvertLook       bool `toml:"invert_look"`
	MouseSensitivity int  `toml:"mouse_sensitivity"` // percent
	PadSensitivity   int  `toml:"pad_sensitivity"`   // percent
	PadDeadZone      int  `toml:"pad_dead_zone"`     // percent of a stick's travel

	PlayerName string `toml:"player_name"`
	Autosave   bool   `toml:"autosave"`
	AutoPause  bool   `toml:"auto_pause"` // while the window has no focus

	Keys Bindings `toml:"-"`
}

// Default is the settings of a first launch. They draw what Doom draws.
func Default() Settings {
	return Settings{
		VSync: true, Interpolate: true, RenderScale: 100, Widescreen: true, FOV: 90, Gamma: 100,
		HUD: HUDBar, HUDScale: 100, Stats: true, Messages: true, Crosshair: CrosshairNone,
		Flashing: 100, Strobing: true, Bob: 100, Melt: true,
		SoundVolume: 70, MusicVolume: 60,
		AlwaysRun: true, MouseSensitivity: 100, PadSensitivity: 100, PadDeadZone: 20,
		Autosave: true, AutoPause: true,
		Keys: DefaultBindings(),
	}
}
