package render

// Options are a player's choices. None of them touches the simulation, and any may change between frames.
type Options struct {
	// Threads is how many draw a frame. 0 is one for each core. The picture is the same on any number.
	Threads int
	// TallPixels says that pixels are shown 1.2 times as tall as wide, as at 320x200.
	TallPixels bool
	// FOV is the degrees seen across a 4:3 screen. A wider screen shows more.
	FOV float64
	// Surround draws three views side by side, each turned so that it joins the next.
	Surround bool
	// Gamma brightens dark colours above 1, and darkens them below.
	Gamma float64
	// Flashing is the strength of palette flashes and of the muzzle's light, from 0 to 1.
	Flashing float64
	// Bob is how much the view and the weapon sway, from 0 to 1.
	Bob float64
	// Strobing lets lights blink, and powers flicker as they run out.
	Strobing bool
	// Marks shows bullet holes, blood and scorches on walls.
	Marks bool
}

// DefaultOptions give Doom's own picture, on square pixels.
func DefaultOptions() Options {
	return Options{FOV: 90, Gamma: 1, Flashing: 1, Bob: 1, Strobing: true}
}

// View is whose eyes a scene is seen through, and when.
type View struct {
	// Seat is the player.
	Seat int
	// Lag is how far the picture is behind the last tic: from 0, as the tic left
	// the world, to 1, as [Scene.Note] found it.
	Lag float64
	// Yaw turns the view to the left, and Pitch upward, in degrees.
	Yaw, Pitch float64
	// Steered leaves the player's heading out of Lag. Set it when Yaw holds the
	// turning that the mouse has done since the last tic.
	Steered bool
	// NoWeapon leaves the weapon out, as a view to the side does.
	NoWeapon bool
	// ScreenHeight is the target's height with the status bar's, so that the bar
	// crops the picture and does not shrink it. 0 is the target's own.
	ScreenHeight int
}
