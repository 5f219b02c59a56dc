"""The files of IPEXCO, the platform of the goal-conflict paper."""
