"""The teacher's page: a class's links, its report and the projector."""
