package settings

// Subject is a page of options in the menu.
type Subject struct {
	Title string
	// Seen tells that its options change the picture.
	Seen    bool
	Options []Option
}

// Subjects lists the options of s in the menu's order. Setting one changes s.
func (s *Settings) Subjects() []Subject {
	return []Subject{
		{"Video", true, []Option{
			toggle("fullscreen", "Full screen", "Fill the monitor, at its own resolution", &s.Fullscreen),
			toggle("vsync", "Vsync", "Wait for the monitor, so nothing tears", &s.VSync),
			number("frame_cap", "Frame cap", "The most frames a second", &s.FrameCap, 0, 500, 10, ""),
			toggle("interpolate", "Smooth motion", "Draw frames between the 35 tics a second", &s.Interpolate),
			number("render_scale", "Render scale", "Less is faster, and more like 1993", &s.RenderScale, 10, 100, 5, "%"),
			toggle("widescreen", "Widescreen", "Show more in a wide window, not 4:3", &s.Widescreen),
			number("fov", "Field of view", "Degrees across the middle 4:3", &s.FOV, 60, 120, 5, ""),
			toggle("surround", "Three monitors", "A view ahead, and one to each side", &s.Surround),
			number("gamma", "Gamma", "More brightens dark colours", &s.Gamma, 50, 200, 10, "%"),
			toggle("wall_marks", "Wall marks", "Bullet holes, blood and scorches", &s.WallMarks),
		}},
		{"HUD", true, []Option{
			choice("hud", "Status", "Doom's bar, numbers over the view, or none", &s.HUD, HUDBar, HUDFull, HUDNone),
			number("hud_scale", "Scale", "Of Doom's size", &s.HUDScale, 30, 100, 10, "%"),
			toggle("stats", "Kills, secrets, time", "On the full-screen HUD", &s.Stats),
			toggle("messages", "Messages", "Of pickups, locks and secrets", &s.Messages),
			choice("crosshair", "Crosshair", "A mark in the middle of the view", &s.Crosshair, CrosshairNone, CrosshairDot, CrosshairCross, CrosshairAngle),
			toggle("show_fps", "Frame rate", "Show the frames drawn each second", &s.ShowFPS),
		}},
		{"Comfort", true, []Option{
			number("flashing", "Flashing", "Of pain, pickups and gunfire", &s.Flashing, 0, 100, 25, "%"),
			toggle("strobing", "Strobing lights", "Off holds blinking lights steady", &s.Strobing),
			number("bob", "Bob", "The sway of the view and the weapon", &s.Bob, 0, 100, 25, "%"),
			toggle("melt", "Screen melt", "One screen runs down off the next", &s.Melt),
		}},
		{"Sound", false, []Option{
			number("sound_volume", "Effects", "The volume of all but the music", &s.SoundVolume, 0, 100, 5, "%"),
			number("music_volume", "Music", "The volume of the music", &s.MusicVolume, 0, 100, 5, "%"),
		}},
		{"Mouse and pad", false, []Option{
			toggle("always_run", "Always run", "The run key then walks", &s.AlwaysRun),
			toggle("look", "Look up and down", "With the mouse and the right stick", &s.Look),
			toggle("invert_look", "Invert looking", "Pushing away looks down", &s.InvertLook),
			number("mouse_sensitivity", "Mouse speed", "How far the mouse turns", &s.MouseSensitivity, 0, 500, 10, "%"),
			number("pad_sensitivity", "Stick speed", "How fast the right stick turns", &s.PadSensitivity, 10, 300, 10, "%"),
			number("pad_dead_zone", "Stick dead zone", "The part of its travel that does nothing", &s.PadDeadZone, 0, 60, 5, "%"),
		}},
		{"Game", false, []Option{
			text("player_name", "Your name", "In scores, and in network games", &s.PlayerName, 16),
			toggle("autosave", "Autosave", "Save to the slot auto on entering a map", &s.Autosave),
			toggle("auto_pause", "Pause when away", "Stand still behind other windows", &s.AutoPause),
		}},
	}
}

// Options lists those of every subject.
func (s *Settings) Options() (options []Option) {
	for _, subject := range s.Subjects() {
		options = append(options, subject.Options...)
	}
	return options
}

func toggle(name, label, hint string, value *bool) Option {
	return Option{Name: name, Label: label, Hint: hint, Kind: Toggle, toggle: value}
}

func number(name, label, hint string, value *int, least, most, step int, unit string) Option {
	return Option{Name: name, Label: label, Hint: hint, Kind: Number, number: value, Min: least, Max: most, Step: step, Unit: unit}
}

func choice(name, label, hint string, value *string, choices ...string) Option {
	return Option{Name: name, Label: label, Hint: hint, Kind: Choice, text: value, Choices: choices}
}

func text(name, label, hint string, value *string, longest int) Option {
	return Option{Name: name, Label: label, Hint: hint, Kind: Text, text: value, Max: longest}
}
