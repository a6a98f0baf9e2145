# Each rule states its own memory, time and GPU; `cluster` in config.yaml names the partitions.
executor: slurm
jobs: 100
local-cores: 2
retries: 2
keep-going: true
rerun-incomplete: true
latency-wait: 60
# Without accounting, sacct never reports a job's end. Where squeue forgets a job within three
# times this interval, the plugin asks sacct instead.
slurm-status-command: squeue
slurm-init-seconds-before-status-checks: 60
# Inside `sbatch --wrap`, a shell would expand any $ or ` in a path.
slurm-pass-command-as-script: true
