import assert from "node:assert/strict";
import { test } from "node:test";
import { words as rabbitWords } from "../../../static/js/boards/rabbit/wording.js";
import { captionOf } from "../../../static/js/panels/captions.js";
import { nextOut } from "../../../static/js/panels/next-out.js";
import { frontierOf } from "../../../static/js/run/frontier.js";
import { Moment } from "../../../static/js/run/moment.js";
import { logsOf, painter } from "../searches.js";

const wanted = {
  ids: { puzzle: "example", algorithm: "ids" },
  idastar: { puzzle: "example", algorithm: "idastar" },
  romania: { puzzle: "graph", algorithm: "astar" },
  tenths: { puzzle: "tenths", algorithm: "dijkstra" },
  sides: { puzzle: "maze", algorithm: "bidirectional", start: "4", target: "11" },
  mistake: { puzzle: "maze", algorithm: "forgetful", start: "4", target: "11" },
  dry: { puzzle: "rabbit", algorithm: "bfs", convention: "cs188", tunnels: "1-2,2-3,3-1" },
  opening: { puzzle: "handkerchief", algorithm: "idastar", players: "5" },
};
for (const algorithm of ["bfs", "dfs", "dijkstra", "greedy", "astar"]) {
  for (const convention of ["standard", "cs188", "aima", "tree", "school", "paths"])
    wanted[`${algorithm} ${convention}`] = { puzzle: "example", algorithm, convention };
  for (const ties of ["deepest", "name", "oldest"])
    wanted[`${algorithm} ${ties}`] = { puzzle: "handkerchief", players: "4", algorithm, ties };
}
for (const algorithm of ["dls", "hdfs", "hill", "beam"]) wanted[algorithm] = { puzzle: "example", algorithm };
const logs = logsOf(wanted);
const at = (name, step, tried) => new Moment(logs[name], { step, tried });
const spelled = (moment, ids) => ids.map((id) => moment.log.states[id]).join("");
const waiting = (moment) => spelled(moment, frontierOf(moment, 99).front);

for (const [name, log] of Object.entries(logs)) {
  test(`${name}: what comes out next is the front of the frontier, and the counts agree`, () => {
    for (let step = 0; step < Math.min(log.steps, 150); step++) {
      const [now, next] = [at(name, step), at(name, step + 1, 0)];
      const sides = [0, 1].map((side) => frontierOf(now, 9999, side));
      assert.equal(sides[0].size + sides[1].size, now.waiting);
      const { front } = sides[log.side.at(next.current)];
      if (next.beginsRound) assert.deepEqual(front, []);
      else if (name === "beam")
        assert.deepEqual(
          [front[0], ...front.slice(next.drops.length ? 2 : 99)],
          [next.current, ...next.drops],
        );
      else assert.deepEqual(front.slice(0, next.drops.length + 1), [...next.drops, next.current]);
    }
  });

  test(`${name}: every move of every step is told with no blank left, and the route costs what was said`, () => {
    for (let step = 0; step <= Math.min(log.steps, 60); step++) {
      for (const tried of [undefined, ...Array(log.degree(step) + 1).keys()])
        assert.match(captionOf(at(name, step, tried), painter), /^(?!.*(undefined|NaN|[{}]))[A-Z\d].+\.$/);
    }
    assert.equal(at(name, log.steps).stops().at(-1)?.position.cost ?? null, log.ending.cost);
  });
}

test("a log with too many labels for one byte still names each move", () => {
  const { log } = logsOf({ log: { puzzle: "ladder", algorithm: "astar", begin: "chaos", end: "order" } });
  const { labels, states, edgeInto } = log;
  assert.ok(labels.length > 256);
  const moves = states.slice(1).map((_, index) => log.edge(edgeInto.at(index + 1)).move);
  assert.deepEqual(moves, states.slice(1));
});

test("a step is one sentence, with a second only for what the queue does not show", () => {
  const told = (name, step, using = painter) => captionOf(at(name, step), using);
  assert.equal(
    told("romania", 4),
    "Fagaras is next: 239 so far plus an estimate of 176 is the least in the queue.",
  );
  assert.match(told("romania", 5), /^Pitesti is next: [^.]+\. It finds a cheaper route to Bucharest\.$/);
  assert.match(told("astar aima", 6), /^C is next: [^.]+\. A goal has been found, but must wait its turn\.$/);
  const begins = (words) => told("romania", 1, { ...painter, ...words }).split(":")[0];
  assert.equal(begins({ nameState: () => "cell 4,2" }), "Cell 4,2 is next");
  assert.equal(begins({ nameState: () => "“hot”" }), "“hot” is next");
  const { nameState, nameSubject } = rabbitWords({ holes: 4, row: true });
  assert.equal(
    begins({ nameState: () => nameState("0101"), nameSubject: () => nameSubject("0101") }),
    "The state with holes 2 and 4 is next",
  );
});

test("a cheaper way in is a new node, and the old one is struck out only from that move on", () => {
  const [before, after] = [at("dijkstra standard", 2, 0), at("dijkstra standard", 2, 1)];
  assert.deepEqual([before.status(2), after.status(2), after.status(3)], ["waiting", "dropped", "waiting"]);
  assert.deepEqual([after.cost(2), after.cost(3), after.found, after.seen], [4, 3, 4, 3]);
});

test("a state that is reopened is expanded twice, as two nodes", () => {
  const moment = at("astar standard", 3, 1);
  assert.equal(
    captionOf(moment, painter),
    "To B. This route to it is cheaper: 3 instead of 4. It was expanded already, but now joins the queue again.",
  );
  assert.equal(spelled(moment, [...moment.log.expanded.values.subarray(1, 8)]), "SBABCDG");
});

test("repeated entries wait in the queue until they are dropped", () => {
  assert.equal(waiting(at("bfs cs188", 2)), "BBCS");
  assert.match(
    captionOf(at("bfs cs188", 4), painter),
    /^Already expanded, so dropped: B\. C is next: it has waited longest/,
  );
  assert.equal(at("dry", logs.dry.steps).waiting, 0);
});

test("a round shows only its own nodes, and holds only a route and its siblings", () => {
  assert.deepEqual(
    logs.ids.rounds.map(({ step, bound }) => [step, bound]),
    [
      [0, 0],
      [2, 1],
      [5, 2],
      [13, 3],
    ],
  );
  assert.deepEqual(logs.ids.layerEnds, [1, 4, 12]);
  assert.deepEqual(
    logs.idastar.rounds.map(({ bound }) => bound),
    [7, 9, 10],
  );
  const moment = at("ids", 9);
  assert.deepEqual([moment.has(moment.round.first - 1), moment.held, waiting(moment)], [false, 5, "ACD"]);
  assert.equal(moment.status(moment.round.first + 1), "forgotten");
  assert.match(captionOf(at("ids", 1), painter), /limit of 0, so its moves are not tried/);
  assert.match(
    captionOf(at("idastar", 1, 1), painter),
    /1 so far plus an estimate of 8 is over the bound of 7/,
  );
});

test("costs need not be whole", () => {
  assert.match(captionOf(at("tenths", 2, 1), painter), /0\.75 instead of 2\.25/);
  assert.equal(logs.tenths.ending.cost, 2.25);
});

test("a search that tests each child ends without taking the goal", () => {
  const end = at("bfs aima", 4);
  assert.deepEqual([spelled(end, end.route), spelled(end, [end.current])], ["SACG", "C"]);
});

test("a vote counts a tie of priorities as right, and is not held when a round is over", () => {
  const tied = at("astar standard", 2);
  const { options, right } = nextOut(tied, painter);
  assert.deepEqual(
    options.filter(({ id }) => right.includes(id)).map(({ state }) => state),
    ["A"],
  );
  const steps = [...Array(logs["dijkstra deepest"].steps).keys()];
  assert.ok(steps.some((step) => nextOut(at("dijkstra deepest", step), painter).right.length > 1));
  assert.equal(nextOut(at("ids", 1), painter), null);
});

test("what is next can always be answered: the right state is offered, once, with its figures", () => {
  for (const [name, log] of Object.entries(logs)) {
    for (let step = 0; step < Math.min(log.steps, 40); step++) {
      const asked = nextOut(at(name, step), painter, { oneAnswer: true });
      if (!asked) continue;
      const { prompt, options, right } = asked;
      const states = options.map(({ state }) => state);
      assert.equal(new Set(states).size, states.length, name);
      assert.deepEqual(
        options.filter(({ id }) => right.includes(id)).map(({ state }) => state),
        [log.states[log.expanded.at(step + 1)]],
      );
      if (name.startsWith("astar"))
        for (const { label } of options) assert.match(label, /\d\sso\sfar\s\+\sestimate\s\d/);
      const isTie = nextOut(at(name, step), painter).right.length > 1;
      assert.equal(prompt !== "Which state is expanded next?", isTie, `${name} ${step}`);
    }
  }
});
