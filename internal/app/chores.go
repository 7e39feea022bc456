package app

import "sync"

// chores is work that would hold up a frame, and what other goroutines have to tell the main one.
type chores struct {
	running sync.WaitGroup
	lock    sync.Mutex
	news    []news
}

// news is a line for the screen, or an error.
type news struct {
	text string
	err  error
}

func (c *chores) start(work func() news) { c.running.Go(func() { c.tell(work()) }) }

func (c *chores) tell(n news) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.news = append(c.news, n)
}

func (c *chores) take() []news {
	c.lock.Lock()
	defer c.lock.Unlock()
	taken := c.news
	c.news = nil
	return taken
}

// takeNews hears what has happened in the background: files written, and mods changed.
func (a *App) takeNews() {
	for _, n := range a.chores.take() {
		if a.report(n.err) && n.text != "" {
			a.Display.Notify(n.text)
		}
	}
	a.report(a.Saves.Failure())
	if a.reloader != nil && !a.Networked() {
		a.reloader.Poll()
	}
}
