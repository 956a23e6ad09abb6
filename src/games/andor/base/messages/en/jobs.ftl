## Carrying out a suggested job

plan-do-it = Do it
plan-do-job = Do it: { $job }
