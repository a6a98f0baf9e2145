# The real corpora on two CPU cores. Its values are the defaults in timeloom/config/.
preset: cpu
