orloj_subfolders()
