package scene

import "tictactoe/app/internal/text"

// OnKey returns the control with a shortcut.
func (c Control) OnKey(key string) Control {
	c.Key = key
	return c
}

// OffIf returns the control, Off if the condition holds.
func (c Control) OffIf(off bool) Control {
	c.Off = off
	return c
}

// PrimaryIf returns the control, Primary if the condition holds.
func (c Control) PrimaryIf(primary bool) Control {
	c.Primary = primary
	return c
}

// Stepping returns Back and Next, for looking through a game. Holding their keys goes on stepping.
func Stepping(back, next Action, atStart, atEnd bool) []Control {
	return []Control{
		{Icon: IconBack, Label: text.M("control.back"), Action: back, Off: atStart, Key: "u", Repeats: true},
		{Icon: IconNext, Label: text.M("control.next"), Action: next, Off: atEnd, Key: "y", Repeats: true},
	}
}
