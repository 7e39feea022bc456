package sim

import (
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
)

// maxEvents bounds a tic's events, whatever a mod does and whether or not anybody collects them.
const maxEvents = 1 << 14

func (s *Sim) emit(event components.Event) {
	if len(s.Events) < maxEvents {
		s.Events = append(s.Events, event)
	}
}

// Sound plays a sound from a thing. With nil, it is heard alike everywhere.
func (s *Sim) Sound(from *Thing, sound defs.SoundID) {
	if sound != 0 {
		s.emit(components.Event{Sound: sound, Thing: RefOf(from), Sector: components.Nowhere, Seat: components.Everyone})
	}
}

// SectorSound plays a sound from the middle of a sector.
func (s *Sim) SectorSound(sector int32, sound defs.SoundID) {
	s.emit(components.Event{Sound: sound, Sector: sector, Seat: components.Everyone})
}

// PrivateSound plays a sound that only one player hears.
func (s *Sim) PrivateSound(p *components.Player, sound defs.SoundID) {
	if sound != 0 {
		s.emit(components.Event{Sound: sound, Sector: components.Nowhere, Seat: s.Seat(p)})
	}
}

// Silence ends a thing's sound.
func (s *Sim) Silence(t *Thing) {
	s.emit(components.Event{Kind: components.Silence, Thing: t.Ref(), Sector: components.Nowhere, Seat: components.Everyone})
}

// Say shows a message to one player, or with nil to all.
func (s *Sim) Say(p *components.Player, text defs.Text) {
	if text != "" {
		s.emit(components.Event{Kind: components.Message, Text: text, Sector: components.Nowhere, Seat: s.Seat(p)})
	}
}

// Warn tells the modder that something hit a limit, and then not again for a while.
func (s *Sim) Warn(text string) {
	const quietTics = 10 * defs.TicRate
	if last, told := s.warned[text]; told && uint32(s.Level.Time-last) < quietTics {
		return
	}
	s.warned[text] = s.Level.Time
	// There is always room for a warning.
	s.Events = append(s.Events, components.Event{Kind: components.Warning, Text: defs.Text(text), Sector: components.Nowhere, Seat: components.Everyone})
}

// Request asks to leave the map after this tic. The first request wins, except
// that the later of two of Doom's own exits does, as in Doom.
func (s *Sim) Request(request components.Request) bool {
	if pending := s.Level.Request; pending.Link != 0 || pending.Exit != defs.NoExit && request.Link != 0 {
		return false
	}
	s.Level.Request = request
	return true
}
