"""From Plans to text: pages/ prints Markdown, scripts/ prints bash and YAML."""
