package settings

// Action is something that a key can be bound to. Range over Actions to list them all.
type Action uint8

// The actions, in the menu's order.
const (
	Forward Action = iota
	Back
	StrafeLeft
	StrafeRight
	TurnLeft
	TurnRight
	Strafe
	Run
	ToggleRun
	LookUp
	LookDown
	LookAhead
	Use

	Fire
	AltFire
	Reload
	NextWeapon
	PreviousWeapon
	Weapon1
	Weapon2
	Weapon3
	Weapon4
	Weapon5
	Weapon6
	Weapon7
	Weapon8
	Weapon9

	Automap
	Pause
	Rewind
	QuickSave
	QuickLoad
	SaveMenu
	LoadMenu
	OptionsMenu
	Help
	QuitGame
	Console
	Screenshot
	CycleHUD
	ToggleMessages
	ToggleFullscreen
	NextView
	Scores
	Chat

	MapZoomIn
	MapZoomOut
	MapWhole
	MapFollow
	MapGrid
	MapMark
	MapClearMarks
	MapUp
	MapDown
	MapLeft
	MapRight

	DemoPause
	DemoStep
	DemoStepBack
	DemoAhead
	DemoBack
	DemoFaster
	DemoSlower
	DemoTakeOver

	Actions // how many there are
)

// Group is a page of actions in the menu.
type Group string

// The groups. The automap's and the demo's keys count only while one is shown, and then come first,
// so they may be keys that are bound to something else as well.
const (
	GroupMove    Group = "Moving"
	GroupWeapons Group = "Weapons"
	GroupGame    Group = "Game"
	GroupMap     Group = "Automap"
	GroupDemo    Group = "Demos"
)

var actions = [Actions]struct{ name, label, keys string }{
	Forward:     {"forward", "Forward", "w up"},
	Back:        {"back", "Back", "s down"},
	StrafeLeft:  {"left", "Step left", "a"},
	StrafeRight: {"right", "Step right", "d"},
	TurnLeft:    {"turn_left", "Turn left", "left"},
	TurnRight:   {"turn_right", "Turn right", "right"},
	Strafe:      {"strafe", "Step, not turn", "left_alt right_alt"},
	Run:         {"run", "Run or walk", "left_shift right_shift pad_left_stick"},
	ToggleRun:   {"toggle_run", "Always run", "caps_lock"},
	LookUp:      {"look_up", "Look up", "page_up"},
	LookDown:    {"look_down", "Look down", "page_down"},
	LookAhead:   {"look_ahead", "Look ahead", "end pad_right_stick"},
	Use:         {"use", "Use", "e space pad_a"},

	Fire:           {"fire", "Fire", "mouse_left left_ctrl right_ctrl pad_right_trigger"},
	AltFire:        {"altfire", "Other fire", "mouse_right pad_left_trigger"},
	Reload:         {"reload", "Reload", "r pad_x"},
	NextWeapon:     {"next_weapon", "Next weapon", "wheel_up pad_right_shoulder"},
	PreviousWeapon: {"previous_weapon", "Previous weapon", "wheel_down pad_left_shoulder"},
	Weapon1:        {"weapon_1", "Weapon 1", "1"},
	Weapon2:        {"weapon_2", "Weapon 2", "2"},
	Weapon3:        {"weapon_3", "Weapon 3", "3"},
	Weapon4:        {"weapon_4", "Weapon 4", "4"},
	Weapon5:        {"weapon_5", "Weapon 5", "5"},
	Weapon6:        {"weapon_6", "Weapon 6", "6"},
	Weapon7:        {"weapon_7", "Weapon 7", "7"},
	Weapon8:        {"weapon_8", "Weapon 8", "8"},
	Weapon9:        {"weapon_9", "Weapon 9", "9"},

	Automap:          {"automap", "Automap", "tab pad_back"},
	Pause:            {"pause", "Pause", "pause"},
	Rewind:           {"rewind", "Rewind", "backspace pad_y"},
	QuickSave:        {"quick_save", "Quick save", "f6"},
	QuickLoad:        {"quick_load", "Quick load", "f9"},
	SaveMenu:         {"save_menu", "Save menu", "f2"},
	LoadMenu:         {"load_menu", "Load menu", "f3"},
	OptionsMenu:      {"options_menu", "Options menu", "f4"},
	Help:             {"help", "Help", "f1"},
	QuitGame:         {"quit", "Quit", "f10"},
	Console:          {"console", "Console", "grave"},
	Screenshot:       {"screenshot", "Screenshot", "f12 print_screen"},
	CycleHUD:         {"cycle_hud", "Change HUD", "f5"},
	ToggleMessages:   {"toggle_messages", "Messages", "f8"},
	ToggleFullscreen: {"toggle_fullscreen", "Full screen", "f11"},
	NextView:         {"next_view", "Watch next player", "f7"},
	Scores:           {"scores", "Scores", "q pad_down"},
	Chat:             {"chat", "Chat", "t"},

	MapZoomIn:     {"map_zoom_in", "Zoom in", "equals wheel_up pad_right_shoulder"},
	MapZoomOut:    {"map_zoom_out", "Zoom out", "minus wheel_down pad_left_shoulder"},
	MapWhole:      {"map_whole", "Whole map", "0"},
	MapFollow:     {"map_follow", "Follow", "f pad_y"},
	MapGrid:       {"map_grid", "Grid", "g"},
	MapMark:       {"map_mark", "Add a mark", "m pad_x"},
	MapClearMarks: {"map_clear_marks", "Clear marks", "c"},
	MapUp:         {"map_up", "Pan up", "up pad_up"},
	MapDown:       {"map_down", "Pan down", "down pad_down"},
	MapLeft:       {"map_left", "Pan left", "left pad_left"},
	MapRight:      {"map_right", "Pan right", "right pad_right"},

	DemoPause:    {"demo_pause", "Pause", "space pad_a"},
	DemoStep:     {"demo_step", "One tic on", "period"},
	DemoStepBack: {"demo_step_back", "One tic back", "comma"},
	DemoAhead:    {"demo_ahead", "Skip ahead", "right pad_right"},
	DemoBack:     {"demo_back", "Skip back", "left pad_left"},
	DemoFaster:   {"demo_faster", "Faster", "up pad_up"},
	DemoSlower:   {"demo_slower", "Slower", "down pad_down"},
	DemoTakeOver: {"demo_take_over", "Take over", "enter pad_x"},
}

// String is the action's name in the file.
func (a Action) String() string { return actions[a].name }

// Label is the action's name in the menu.
func (a Action) Label() string { return actions[a].label }

// Group is the page that the action is on.
func (a Action) Group() Group {
	switch {
	case a < Fire:
		return GroupMove
	case a < Automap:
		return GroupWeapons
	case a < MapZoomIn:
		return GroupGame
	case a < DemoPause:
		return GroupMap
	}
	return GroupDemo
}

// Context is when a key is heard. In each, a key does one thing at most.
type Context uint8

// The contexts.
const (
	InGame Context = iota
	InMap
	InDemo
)

// Context is when the action's keys are heard.
func (a Action) Context() Context {
	switch a.Group() {
	case GroupMap:
		return InMap
	case GroupDemo:
		return InDemo
	default:
		return InGame
	}
}
