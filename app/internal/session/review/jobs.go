package review

import (
	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/worker"
)

// A job is a question about one node. It stands until it is answered, since
// the only way to take a question back is to start a new worker.
type job struct {
	worker.Question
	node int
}

// Question is the job under way.
func (r Review) Question(activity.World) worker.Question { return r.job.Question }

// nextJob puts what the person is waiting for before the rest of the game, and
// that before anything that they have not asked for.
func (r Review) nextJob() job {
	here := r.here()
	switch checked := r.checked(); {
	case r.hint.Waiting():
		return job{advice.AskHint(here.game), r.at}
	case r.wantsPuzzle:
		return job{worker.Question{Task: worker.Set, Game: here.game.String()}, r.at}
	case r.stepped && r.needsVerdict(r.at):
		return r.assess(r.at)
	case r.stepped && r.needsChoices(r.at):
		return r.weigh(r.at)
	case checked < r.moves():
		return r.assess(checked + 1)
	case r.needsChoices(r.at):
		return r.weigh(r.at)
	}
	for _, id := range r.tree.path(r.at) {
		if r.showsTree && r.needsChoices(id) {
			return r.weigh(id)
		}
	}
	return job{}
}

// checked counts the moves from the start of the game that have their verdicts.
func (r Review) checked() int {
	checked := 0
	for checked < r.moves() && !r.needsVerdict(checked+1) {
		checked++
	}
	return checked
}

func (r Review) needsVerdict(id int) bool {
	return id != 0 && (r.tree[id].verdict == nil || r.tree[id].judged < r.effort)
}

func (r Review) needsChoices(id int) bool {
	return !r.tree[id].over() && (r.tree[id].choices == nil || r.tree[id].weighed < r.effort)
}

func (r Review) assess(id int) job {
	cell, _ := r.tree[id].move()
	return job{worker.Study(worker.Assess, r.tree[r.tree[id].parent].game, cell, r.effort), id}
}

func (r Review) weigh(id int) job {
	return job{worker.Study(worker.Choices, r.tree[id].game, 0, r.effort), id}
}

func (r *Review) answered(response worker.Response, env *activity.Env) {
	done, wasChecking := r.job, r.checked() < r.moves()
	r.job = job{}
	switch done.Task {
	case worker.Assess:
		r.tree = r.tree.with(done.node, func(n *node) { n.found, n.verdict, n.judged = response.Verdict, response.Verdict, done.Effort }).revised()
	case worker.Choices:
		r.tree = r.tree.with(done.node, func(n *node) { n.choices, n.weighed = response.Choices, done.Effort }).revised()
	case worker.Hint:
		if done.node == r.at && r.hint.Waiting() {
			r.hint = r.hint.Answered(response.Hint)
		}
	case worker.Set:
		if done.node == r.at && r.wantsPuzzle {
			r.sharePuzzle(response, env)
		}
	}
	if wasChecking && r.checked() == r.moves() {
		r.openOnSummary()
		r.remember(env)
		env.Say(r.summary())
	}
}

func (r *Review) sharePuzzle(response worker.Response, env *activity.Env) {
	if r.wantsPuzzle = false; response.Puzzle == nil {
		env.Notify(text.M("review.no-puzzle"))
	} else {
		env.Do(activity.ShareLink{Fragment: link.ToPuzzle(*response.Puzzle)})
	}
}
