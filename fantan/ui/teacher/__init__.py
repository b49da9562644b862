"""The teacher's page: its folders draw those of `fantan.classroom`."""
