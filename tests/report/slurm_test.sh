#!/bin/bash
# Runs scripts/slurm-judge on a real one-node Slurm. Takes the path of caddie.
# The cluster lives in namespaces of its own, so its daemons, mounts and ports all end with this script.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin
export CADDIE
CADDIE=$(realpath "$1")
slurm_judge=$(realpath "$(dirname "$0")/../../scripts/slurm-judge")

cannot_run() {
  echo "cannot run: $1"
  if [[ -v CI ]]; then exit 1; else exit 77; fi
}

if (($$ != 1)); then
  for program in slurmctld slurmd sbatch munged ip python3; do
    command -v $program >/dev/null || cannot_run "$program is not installed"
  done
  namespaces=(unshare --net --uts --mount --pid --fork --mount-proc --kill-child)
  "${namespaces[@]}" true || cannot_run "Slurm's daemons need root, and namespaces"
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  "${namespaces[@]}" "$0" "$CADDIE" "$work"
  exit
fi
work=$2

fail() {
  echo "FAILED: $1"
  tail -n 20 "$work"/*.log "$work"/*/*.log || true
  exit 1
}

await() {
  for _ in {1..1200}; do
    if "$@" 2>/dev/null; then return; fi
    sleep 0.1
  done
  fail "waited in vain for: $*"
}

node_is_idle() { [[ $(sinfo --noheader --format=%t) == idle ]]; }
queue_is_empty() { [[ $(squeue --noheader | wc -l) == 0 ]]; }

start_cluster() {
  hostname localhost
  ip link set lo up
  ip address add 127.0.0.2/8 dev lo
  mount -t tmpfs tmpfs /run
  mount -t tmpfs tmpfs /sys/fs/cgroup
  mkdir /run/munge /run/slurm
  export SLURM_CONF=/run/slurm/slurm.conf
  cat >"$SLURM_CONF" <<EOF
ClusterName=test
SlurmctldHost=localhost
SlurmUser=root
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldLogFile=$work/slurmctld.log
SlurmdLogFile=$work/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
AuthInfo=cred_expire=5
MailProg=/bin/true
NodeName=localhost CPUs=2
PartitionName=test Nodes=localhost Default=YES
EOF
  echo CgroupPlugin=cgroup/v1 >/run/slurm/cgroup.conf
  mungekey --create --keyfile=/run/munge/key
  munged --force --key-file=/run/munge/key --log-file="$work/munged.log" --seed-file=/run/munge/seed
  slurmctld
  slurmd
  await node_is_idle
}

# Six answers to a challenge of repeating a line. All but the last are right, and each takes a second.
write_contest() {
  mkdir -p cases/repeat submissions/repeat
  printf 'format: 1\ntitle: Repeat\n' >cases/repeat/challenge.yaml
  echo 'Print the input.' >cases/repeat/statement.md
  printf 'format: 1\ncases:\n  - {name: word, input: "a\\n", output: a}\n' >cases/repeat/examples.yaml
  for answer in 1 2 3 4 5; do echo "sleep 1;cat #$answer" >"submissions/repeat/$answer.sh"; done
  echo 'sleep 1;echo b' >submissions/repeat/6.sh
}

# Prints a Python expression over the JSON of a file, which it calls j.
query() { python3 -c "import json, sys; j = json.load(sys.stdin); print($2)" <"$1"; }

expect() { [[ $2 == "$3" ]] || fail "$1: expected $3, got $2"; }

test_shards_share_a_seed_and_are_merged() {
  local status=0
  "$slurm_judge" --out "100% done" --shards 3 --wait -- --fresh 0 >submit.log || status=$?
  expect "the status with a wrong answer" $status 1
  for shard in 1 2 3; do
    expect "shard $shard" "$(query "100% done/shard-$shard.json" "j['seed'], len(j['results'])")" "$(<"100% done/seed") 2"
  done
  expect "the verdicts" "$(query "100% done/results.json" "*(r['verdict'][0] for r in j['results'])")" "a a a a a w"
  grep -q 'sleep 1;cat #5' "100% done/leaderboard.html" || fail "the page lacks an answer"
}

test_a_requeued_task_resumes() {
  "$slurm_judge" --out requeued --shards 1 -- --fresh 0 >submit.log
  await grep -rq --include=*.json wall_seconds requeued/shard-1.journal
  scontrol requeue "$(awk '{ print $2; exit }' submit.log)_1"
  [[ ! -e requeued/shard-1.json ]] || fail "the task ended before it was requeued"
  local first_time
  first_time=$(grep -rho --include=*.json '"wall_seconds": *[0-9.]*' requeued/shard-1.journal | sed -n 1p)
  await queue_is_empty
  expect "the answers" "$(query requeued/results.json "len(j['results'])")" 6
  # A second judging would not take the same time to the microsecond.
  grep -qF "$first_time" requeued/results.json || fail "the finished answer was judged again"
}

test_a_lost_shard_is_named() {
  mkdir -p lost/shard-2.part
  if "$slurm_judge" --out lost --shards 2 --wait -- --fresh 0 >submit.log; then fail "a partial run passed"; fi
  grep -q 'missing shard 2/2' submit.log || fail "the lost shard was not named"
}

cd "$work"
start_cluster
write_contest
test_shards_share_a_seed_and_are_merged
test_a_requeued_task_resumes
test_a_lost_shard_is_named
echo "3 tests passed on $(sinfo --version)"
