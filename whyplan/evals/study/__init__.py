"""What a study's events mean: measures, statistics, exports and the report. Also its rehearsal."""
