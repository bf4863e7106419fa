"""What a stage's pods run. Workers and the learner meet only in the store."""
