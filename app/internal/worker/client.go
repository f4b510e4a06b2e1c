package worker

import (
	"encoding/json"
	"time"

	"tictactoe/engine/coach"
)

const (
	// patience is how long past a request's own time a worker may stay silent
	// before it counts as dead. Each further try waits that much longer.
	patience = 3 * time.Second
	// maxTries is how many workers a request gets before the page answers it itself.
	maxTries = 2
	// pageTime keeps that last resort from freezing the page for long.
	pageTime = 100 * time.Millisecond
)

// A Port is a running worker.
type Port interface {
	Post(message string)
	Stop()
}

// A Client is the page's end. It has one request under way at most, and gets it
// answered even if workers die or cannot start. Its methods, and every function
// that it passes to Start and After, must run on one goroutine.
type Client struct {
	// Start starts a worker.
	Start func(received func(message string), died func()) (Port, error)
	// After calls f after a while, unless stop is called first.
	After func(d time.Duration, f func()) (stop func())
	// Deliver takes the response.
	Deliver func(Response)

	port   Port
	job    *job
	failed bool // every worker failed a request, and none has answered since
}

// A job is the request under way.
type job struct {
	request      Request
	tries        int
	response     *Response // once it has come
	paused       bool      // it is too soon to deliver
	stopWatchdog func()
}

// Ask sends a request in place of any earlier one. Its response is delivered
// no sooner than pause from now.
func (c *Client) Ask(request Request, pause time.Duration) {
	c.Cancel()
	j := &job{request: request, paused: pause > 0, stopWatchdog: func() {}}
	c.job = j
	if j.paused {
		c.After(pause, func() {
			j.paused = false
			c.deliver(j)
		})
	}
	c.send(j)
}

// Cancel abandons the request under way. A worker hears nothing while it
// searches, so the only way to stop one is to end it.
func (c *Client) Cancel() {
	if c.job != nil && c.job.response == nil {
		c.job.stopWatchdog()
		c.stopPort()
	}
	c.job = nil
}

func (c *Client) send(j *job) {
	j.stopWatchdog()
	j.tries++
	if c.failed && j.tries == 1 && c.port == nil && c.connect() {
		c.port.Post(j.request.Encode()) // Nobody waits for it, but it may show that workers work again.
	}
	if c.failed = c.failed || j.tries > maxTries; c.failed || !c.connect() {
		request := j.request
		request.Time = min(request.Time, pageTime)
		j.stopWatchdog = c.After(0, func() { c.finish(j, Answer(coach.New(), request)) })
		return
	}
	c.port.Post(j.request.Encode())
	j.stopWatchdog = c.After(j.request.Time+time.Duration(j.tries)*patience, func() {
		if c.job == j && j.response == nil {
			c.restart()
		}
	})
}

// connect makes sure that there is a worker.
func (c *Client) connect() bool {
	if c.port != nil {
		return true
	}
	var port Port
	port, err := c.Start(c.receive, func() {
		if c.port == port {
			c.restart()
		}
	})
	if err == nil {
		c.port = port
	}
	return err == nil
}

func (c *Client) receive(message string) {
	var response Response
	err := json.Unmarshal([]byte(message), &response)
	c.failed = c.failed && err != nil
	switch {
	case err != nil:
		c.restart()
	case c.job != nil && response.Number == c.job.request.Number:
		c.finish(c.job, response)
	}
}

// restart gives the request under way, if any, to a new worker.
func (c *Client) restart() {
	c.stopPort()
	if c.job != nil && c.job.response == nil {
		c.send(c.job)
	}
}

func (c *Client) stopPort() {
	if c.port != nil {
		c.port.Stop()
		c.port = nil
	}
}

func (c *Client) finish(j *job, response Response) {
	j.stopWatchdog()
	j.response = &response
	c.deliver(j)
}

func (c *Client) deliver(j *job) {
	if c.job == j && j.response != nil && !j.paused {
		c.job = nil
		c.Deliver(*j.response)
	}
}
