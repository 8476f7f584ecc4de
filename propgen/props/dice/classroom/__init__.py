"""The dice lesson: the class and its groups, the pupils' worksheets and the teacher's pages."""
