layers: []
