package settings

// The pages that the menu sorts options into.
const (
	PageVideo    = "Video"
	PageHUD      = "HUD"
	PageComfort  = "Comfort"
	PageSound    = "Sound"
	PageControls = "Mouse and pad"
	PageGame     = "Game"
)

// Options lists the options of s in the menu's order. Setting one changes s.
func (s *Settings) Options() []Option {
	return []Option{
		toggle(PageVideo, "fullscreen", "Full screen", &s.Fullscreen),
		toggle(PageVideo, "vsync", "Vsync", &s.VSync),
		number(PageVideo, "frame_cap", "Frame cap", &s.FrameCap, 0, 500, 10, ""),
		toggle(PageVideo, "interpolate", "Smooth motion", &s.Interpolate),
		number(PageVideo, "render_scale", "Render scale", &s.RenderScale, 10, 100, 5, "%"),
		toggle(PageVideo, "widescreen", "Widescreen", &s.Widescreen),
		number(PageVideo, "fov", "Field of view", &s.FOV, 60, 120, 5, ""),
		toggle(PageVideo, "surround", "Three monitors", &s.Surround),
		number(PageVideo, "gamma", "Gamma", &s.Gamma, 50, 200, 10, "%"),
		toggle(PageVideo, "wall_marks", "Wall marks", &s.WallMarks),

		choice(PageHUD, "hud", "Status", &s.HUD, HUDBar, HUDFull, HUDNone),
		number(PageHUD, "hud_scale", "Scale", &s.HUDScale, 30, 100, 10, "%"),
		toggle(PageHUD, "stats", "Kills, secrets, time", &s.Stats),
		toggle(PageHUD, "messages", "Messages", &s.Messages),
		choice(PageHUD, "crosshair", "Crosshair", &s.Crosshair, CrosshairNone, CrosshairDot, CrosshairCross, CrosshairAngle),
		toggle(PageHUD, "show_fps", "Frame rate", &s.ShowFPS),

		number(PageComfort, "flashing", "Flashing", &s.Flashing, 0, 100, 25, "%"),
		toggle(PageComfort, "strobing", "Strobing lights", &s.Strobing),
		number(PageComfort, "bob", "Bob", &s.Bob, 0, 100, 25, "%"),
		toggle(PageComfort, "melt", "Screen melt", &s.Melt),

		number(PageSound, "sound_volume", "Effects", &s.SoundVolume, 0, 100, 5, "%"),
		number(PageSound, "music_volume", "Music", &s.MusicVolume, 0, 100, 5, "%"),

		toggle(PageControls, "always_run", "Always run", &s.AlwaysRun),
		toggle(PageControls, "look", "Look up and down", &s.Look),
		toggle(PageControls, "invert_look", "Invert looking", &s.InvertLook),
		number(PageControls, "mouse_sensitivity", "Mouse speed", &s.MouseSensitivity, 0, 500, 10, "%"),
		number(PageControls, "pad_sensitivity", "Stick speed", &s.PadSensitivity, 10, 300, 10, "%"),
		number(PageControls, "pad_dead_zone", "Stick dead zone", &s.PadDeadZone, 0, 60, 5, "%"),

		text(PageGame, "player_name", "Your name", &s.PlayerName, 16),
		toggle(PageGame, "autosave", "Autosave", &s.Autosave),
		toggle(PageGame, "auto_pause", "Pause without focus", &s.AutoPause),
	}
}

func toggle(page, name, label string, value *bool) Option {
	return Option{Page: page, Name: name, Label: label, Kind: Toggle, toggle: value}
}

func number(page, name, label string, value *int, least, most, step int, unit string) Option {
	return Option{Page: page, Name: name, Label: label, Kind: Number, number: value, Min: least, Max: most, Step: step, Unit: unit}
}

func choice(page, name, label string, value *string, choices ...string) Option {
	return Option{Page: page, Name: name, Label: label, Kind: Choice, text: value, Choices: choices}
}

func text(page, name, label string, value *string, longest int) Option {
	return Option{Page: page, Name: name, Label: label, Kind: Text, text: value, Max: longest}
}
