"""Problems that a group adds: their files, their inputs, and the group's own solutions as the judge."""
