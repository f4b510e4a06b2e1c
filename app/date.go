package app

import (
	"time"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/session/activity"
)

// watchDate has the page follow local midnight. It looks at each full minute, since a long
// timer stops while the device sleeps. Go takes the zone's offset only as it starts, so
// that is taken again too, for when the clocks change.
func (r *root) watchDate(before int) {
	time.Local = time.FixedZone("", browser.ZoneOffset())
	now := time.Now()
	if before != 0 && now.YearDay() != before {
		r.act(activity.SaveChanged{})
	}
	r.after(time.Until(now.Truncate(time.Minute).Add(time.Minute)), func() { r.watchDate(now.YearDay()) })
}
