package slots

import (
	"errors"
	"sync"
)

// queue does jobs in the background, in order, so that an older save never lands on a newer.
type queue struct {
	// last is closed when the latest job is done.
	last chan struct{}

	mutex  sync.Mutex
	failed error
}

func (q *queue) add(job func() error) {
	before, done := q.last, make(chan struct{})
	q.last = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		err := job()
		q.mutex.Lock()
		defer q.mutex.Unlock()
		q.failed = errors.Join(q.failed, err)
	}()
}

func (q *queue) wait() {
	if q.last != nil {
		<-q.last
	}
}

func (q *queue) failure() (err error) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	err, q.failed = q.failed, nil
	return err
}
