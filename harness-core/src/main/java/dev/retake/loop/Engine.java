package dev.retake.loop;

import dev.retake.agent.Replay;
import dev.retake.cost.Spend;
import dev.retake.task.Task;
import dev.retake.task.TrialId;
import dev.retake.trial.Budget;
import dev.retake.trial.Round;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Plays trials. One engine serves a whole run, so its budget and pacing span every batch. */
public final class Engine {
  private final Rules rules;
  private final Pacing pacing;
  private final Store store;
  private final Brake brake;
  private final Caller caller;

  public Engine(Rules rules, Pacing pacing, Store store, Brake brake) {
    this(rules, pacing, store, brake, new Caller(rules, pacing, brake));
  }

  private Engine(Rules rules, Pacing pacing, Store store, Brake brake, Caller caller) {
    this.rules = rules;
    this.pacing = pacing;
    this.store = store;
    this.brake = brake;
    this.caller = caller;
  }

  /** Makes engines that each play one trial at a time, and that keep to one pacing together. */
  public static BiFunction<Store, Brake, Engine> sharing(Rules rules, Pacing pacing) {
    var shared = new Caller(rules, pacing, new Brake(Budget.NONE, Spend.NONE, warning -> {}));
    return (store, brake) ->
        new Engine(rules, pacing.withConcurrency(1), store, brake, new Caller(shared, brake));
  }

  /**
   * Plays every trial of these tasks, arms and epochs that isn't finished, and returns when they
   * have ended or the brake is on. Several threads may call it at once, for different trials.
   */
  public void play(Iterable<Task> tasks, List<Player> players, int firstEpoch, int lastEpoch) {
    Iterator<Assignment> assignments =
        new EpochWalk<>(
            tasks,
            firstEpoch,
            lastEpoch,
            (task, epoch) -> worker -> branches(task, epoch, players).forEach(worker::fork));
    new Crew(pacing.concurrency(), assignments, brake).run();
  }

  /** The unfinished trials of one task and epoch, grouped where they share their first round. */
  private List<Branch> branches(Task task, int epoch, List<Player> players) {
    List<List<Play>> groups = new ArrayList<>(1);
    for (Player player : players) {
      var id = new TrialId(task.id(), player.name(), epoch);
      if (store.finished(id)) {
        continue;
      }
      var play = new Play(task, id, player, rules, caller, store);
      if (play.needsFirstAnswer()) {
        adoptStoredFirstRound(play, players);
      }
      groupOf(play, groups).add(play);
    }
    List<Branch> branches = new ArrayList<>(groups.size());
    groups.forEach(group -> branches.add(new Branch(group, store)));
    return branches;
  }

  /** The latest group whose first round the trial can share, or else a new one. */
  private List<Play> groupOf(Play play, List<List<Play>> groups) {
    for (int i = groups.size() - 1; i >= 0; i--) {
      Play leader = groups.get(i).get(0);
      if (play.canFollow(leader) && share(play, leader.player(), leader.id())) {
        return groups.get(i);
      }
    }
    groups.add(new ArrayList<>());
    return groups.get(groups.size() - 1);
  }

  private void adoptStoredFirstRound(Play play, List<Player> players) {
    for (Player other : players) {
      var sibling = new TrialId(play.id().task(), other.name(), play.id().epoch());
      Optional<Round> first = store.firstRound(sibling);
      if (first.isPresent() && share(play, other, sibling)) {
        play.adopt(first.get());
        return;
      }
    }
  }

  private boolean share(Play play, Player other, TrialId its) {
    return rules.shareFirstRound()
        && play.player().hasHarnessOf(other)
        && (!(other.agent() instanceof Replay replay) || replay.beginAlike(play.id(), its));
  }
}
